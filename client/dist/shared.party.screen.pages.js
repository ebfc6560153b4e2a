// Made by scripts/generate. Do not edit.
import{B as r,C as i}from"./main.js";var o=4500;function a(t=o){let[c,e]=r(0);return i(()=>{let s=setInterval(()=>e(n=>n+1),t);return()=>clearInterval(s)},[]),c}function f(t,c){let e=Math.max(1,Math.ceil(t.length/c)),[s,n]=[a()%e,Math.ceil(t.length/e)];return{page:s,pages:e,size:n,items:t.slice(s*n,(s+1)*n)}}export{a,f as b};
