// Made by scripts/generate. Do not edit.
import{tc as s}from"./main.js";var o=e=>e.entries.filter(t=>"dice"in t),i=e=>s[e.settings.game].record.sources?.(e)??o(e),r=e=>"held"in e?e.held:[];export{o as a,i as b,r as c};
