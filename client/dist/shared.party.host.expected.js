// Made by scripts/generate. Do not edit.
import{Cb as s,sc as o}from"./main.js";var l=10;function f({room:a,state:n}){let{settings:t,players:c,party:i}=o(n),p=(t.tables??l)*(t.table_size??1),r=Math.min(t.seats,i.guest_list?.size??p),[e,u]=s(`expected.${a.code}`,r);return{guests:Math.max(c.length,Math.min(t.seats,e)),typed:e,setTyped:u}}export{f as a};
