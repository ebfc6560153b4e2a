// Made by scripts/generate. Do not edit.
var t=(e,n)=>e?.seats.get(n??0)?.name??"";export{t as a};
