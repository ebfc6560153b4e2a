// Made by scripts/generate. Do not edit.
var a=(e,r)=>t=>{t.preventDefault(),r(String(new FormData(t.target).get(e)))};export{a};
