// Made by scripts/generate. Do not edit.
function n(e){let r="prizes"in e?[...e.final_prizes,...e.prizes??[]]:[];return[...new Set(r.map(({name:i})=>i))].filter(Boolean)}export{n as a};
