// Made by scripts/generate. Do not edit.
import{N as o,sa as i,z as r}from"./main.js";function u({answer:{error:t,again:m},text:n}){return r("p",{class:"row",role:"status"},t?[t,i(o("ui.retry"),m,{kind:"small"})]:n)}export{u as a};
