// Made by scripts/generate. Do not edit.
import{k as t,w as r}from"./main.js";function e({answer:{error:o,again:i},text:n}){return t("p",{class:"row",role:"status"},o?[o,t("button",{class:"button small",onClick:i},r("five_dice.retry"))]:n)}export{e as a};
