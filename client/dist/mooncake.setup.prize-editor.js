// Made by scripts/generate. Do not edit.
import{a}from"./shared.mooncake.setup.prize-editor.js";import"./shared.mooncake.setup.summary.js";import"./main.js";export{a as PrizeEditor};
