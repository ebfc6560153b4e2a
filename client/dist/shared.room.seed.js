// Made by scripts/generate. Do not edit.
import{N as e,V as r,z as o}from"./main.js";function d({state:m}){let s=m.room.seed_hash,t=e(m.room.phase==="finished"?"room.sealed_next":"room.sealed");return o("details",{class:"muted"},o("summary",null,o(r,{name:"shield"}),` ${t}`),o("p",null,e("room.sealed_text")),o("code",null,s))}export{d as a};
