// Made by scripts/generate. Do not edit.
import{a,b}from"./shared.push.controls.js";import"./main.js";export{b as PushBanners,a as PushMenu};
