// Made by scripts/generate. Do not edit.
import{a,b}from"./shared.mooncake.setup.setup.js";import"./shared.mooncake.setup.next-year.js";import"./shared.mooncake.setup.summary.js";import"./shared.mooncake.setup.house-rules.js";import"./shared.mooncake.setup.rule-set.js";import"./shared.net.reply.js";import"./main.js";export{b as EditableList,a as Setup};
