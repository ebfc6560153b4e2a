// Made by scripts/generate. Do not edit.
import{sa as n,z as l}from"./main.js";function c({class:r,name:a,about:t,scene:e,children:o}){return l("section",{class:`game ${r}`,"aria-label":a},l("div",{class:"scene","aria-hidden":!0},e),l("h2",null,a),l("p",null,t),o)}var u=(r,a,t,e)=>[n(r,t,{kind:e}),l("small",null,a)];export{c as a,u as b};
