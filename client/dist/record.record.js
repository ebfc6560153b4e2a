// Made by scripts/generate. Do not edit.
import{a,b}from"./shared.record.record.js";import"./shared.record.names.js";import"./shared.ui.search.js";import"./shared.record.rolls.js";import"./shared.ui.failure.js";import"./shared.net.reply.js";import"./main.js";export{b as PastRecord,a as Record};
