// Made by scripts/generate. Do not edit.
import{Eb as o,N as n,z as r}from"./main.js";var i=t=>t.replace(/^https?:\/\//,"");function u({room:t}){let e=o(t);return e?.qr?r("p",{class:"party-late"},n("screen.late")," ",r("strong",null,i(e.url))):null}export{i as a,u as b};
