// Made by scripts/generate. Do not edit.
import{M as o,qa as i,y as r}from"./main.js";function u({answer:{error:t,again:m},text:n}){return r("p",{class:"row",role:"status"},t?[t,i(o("ui.retry"),m,{kind:"small"})]:n)}export{u as a};
