// Made by scripts/generate. Do not edit.
import{a as t}from"./shared.ui.failure.js";import{z as r}from"./main.js";var s=({answer:o,text:i})=>o.error?r(t,o):r("p",{class:"row",role:"status"},i);export{s as a};
