// Made by scripts/generate. Do not edit.
import{a}from"./shared.mooncake.party.plan.js";import"./shared.net.reply.js";import"./main.js";export{a as Plan};
