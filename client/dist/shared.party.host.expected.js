// Made by scripts/generate. Do not edit.
import{gc as o,qb as s}from"./main.js";var p=10;function d({room:n,state:a}){let{settings:t,players:r}=o(a),c=Math.min(t.seats,(t.tables??p)*(t.table_size??1)),[e,i]=s(`expected.${n.code}`,c);return{guests:Math.max(r.length,Math.min(t.seats,e)),typed:e,setTyped:i}}export{d as a};
