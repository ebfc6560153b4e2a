// Made by scripts/generate. Do not edit.
import{z as t}from"./main.js";function d(o,r,s=[]){let e=o.map(l=>t("th",{scope:"col"},l)),n=r.map(([l,...a],c)=>t("tr",{class:s[c]},t("th",{scope:"row"},l),a.map(u=>t("td",null,u))));return t("table",{class:"figures"},t("thead",null,t("tr",null,e)),t("tbody",null,n))}export{d as a};
