// Made by scripts/generate. Do not edit.
var r=e=>` ${e} `.normalize("NFKD").replace(/[\u0300-\u036f]/g,"").toLowerCase().replace(/\s+/g," ");function a(e,{wholeWords:n=!1}={}){let o=n?r(e):r(e).trim();return t=>r(t).includes(o)}export{a};
