// Made by scripts/generate. Do not edit.
import{a,b,c}from"./shared.party.outcome.js";import"./main.js";export{b as Break,a as Outcome,c as Standings};
