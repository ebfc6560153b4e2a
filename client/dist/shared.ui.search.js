// Made by scripts/generate. Do not edit.
var o=e=>e.normalize("NFKD").replace(new RegExp("\\p{M}","gu"),"").toLowerCase();export{o as a};
