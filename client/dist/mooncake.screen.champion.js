// Made by scripts/generate. Do not edit.
import{a}from"./shared.mooncake.screen.champion.js";import"./shared.party.podium.js";import"./shared.mooncake.screen.prizes.js";import"./shared.party.screen.pages.js";import"./shared.mooncake.story.js";import"./shared.story.story.js";import"./shared.ui.fit.js";import"./shared.net.reply.js";import"./main.js";export{a as default};
