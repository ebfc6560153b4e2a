// Made by scripts/generate. Do not edit.
import{a as m}from"./shared.ui.fit.js";import{La as t,T as i,z as r}from"./main.js";function u({players:l}){let n=t(l).map(o=>r("li",{key:o.id},r(i,{player:o,seat:!0}),r("bdi",null,o.name)));return r(m,{class:"arrivals"},r("ol",null,n))}export{u as a};
