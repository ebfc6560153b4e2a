// Made by scripts/generate. Do not edit.
import{N as o,V as m,z as e}from"./main.js";function a({state:s}){let r=s.room.seed_hash,t=o(s.room.phase==="finished"?"room.sealed_next":"room.sealed");return e("details",{class:"seed muted"},e("summary",null,e(m,{name:"shield"}),` ${t}`),e("p",null,o("room.sealed_text")),e("code",null,r))}export{a};
