// Made by scripts/generate. Do not edit.
import{a}from"./shared.mooncake.handout.tickets.js";import"./shared.mooncake.handout.parts.js";import"./shared.ui.search.js";import"./shared.ui.failure.js";import"./shared.net.reply.js";import"./main.js";export{a as Tickets};
