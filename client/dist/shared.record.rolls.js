// Made by scripts/generate. Do not edit.
var t=e=>e.entries.filter(n=>"dice"in n),i=e=>"held"in e?e.held:[];export{t as a,i as b};
