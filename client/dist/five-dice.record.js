// Made by scripts/generate. Do not edit.
import{N as t,ja as m,z as r}from"./main.js";function u({entry:e,score:o}){if(e.type!=="roll")return;let{held:l,dice:i}=e;return[l.length>0&&r("small",null,t("record.held",{dice:l.map(n=>i[n]).join(" ")})),o&&r("strong",null,t("record.scored",{...o,box:m(o.box)}))]}export{u as outcome};
