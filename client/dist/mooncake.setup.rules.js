// Made by scripts/generate. Do not edit.
import{a}from"./shared.mooncake.setup.rules.js";import"./shared.mooncake.setup.house-rules.js";import"./shared.net.reply.js";import"./main.js";export{a as Rules};
