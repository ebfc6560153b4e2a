// Made by scripts/generate. Do not edit.
import{b as a,c as b,d as c}from"./shared.mooncake.setup.setup.js";import"./shared.mooncake.setup.next-year.js";import"./shared.mooncake.setup.summary.js";import"./shared.mooncake.setup.house-rules.js";import"./shared.mooncake.setup.rule-set.js";import"./shared.net.reply.js";import"./main.js";export{c as EditableList,b as Prizes,a as Setup};
