// Made by scripts/generate. Do not edit.
import{z as n}from"./main.js";var o=e=>` ${e} `.normalize("NFKD").replace(/[\u0300-\u036f]/g,"").toLowerCase().replace(/\s+/g," ");function l(e,{wholeWords:r=!1}={}){let t=r?o(e):o(e).trim();return a=>o(a).includes(t)}var s=(e,r,t)=>n("input",{type:"search",value:r,placeholder:e,"aria-label":e,onInput:a=>t(a.currentTarget.value)});export{l as a,s as b};
