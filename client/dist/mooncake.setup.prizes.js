// Made by scripts/generate. Do not edit.
import{b as a,c as b}from"./shared.mooncake.setup.prizes.js";import"./shared.mooncake.setup.summary.js";import"./main.js";export{b as EditableList,a as Prizes};
