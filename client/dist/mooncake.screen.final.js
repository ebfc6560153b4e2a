// Made by scripts/generate. Do not edit.
import{a}from"./shared.mooncake.screen.final.js";import"./shared.mooncake.screen.fly.js";import"./shared.mooncake.screen.prizes.js";import"./shared.party.screen.pages.js";import"./shared.ui.fit.js";import"./main.js";export{a as default};
