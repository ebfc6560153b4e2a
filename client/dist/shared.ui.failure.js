// Made by scripts/generate. Do not edit.
import{N as t,sa as l,z as r}from"./main.js";var u=({error:o,again:m})=>o?r("p",{class:"row",role:"alert"},o,l(t("ui.retry"),m)):null;export{u as a};
