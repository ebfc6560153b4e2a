// Made by scripts/generate. Do not edit.
import{M as n,wb as o,y as r}from"./main.js";var i=t=>t.replace(/^https?:\/\//,"");function u({room:t}){let e=o(t);return e?.qr?r("p",{class:"party-late"},n("screen.late")," ",r("strong",null,i(e.url))):null}export{i as a,u as b};
