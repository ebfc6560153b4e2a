// Made by scripts/generate. Do not edit.
import{a,b,c}from"./shared.mooncake.ledger.js";import"./main.js";export{b as Hauls,c as Ledger,a as PrizeList};
