// Made by scripts/generate. Do not edit.
import{a,b}from"./shared.mooncake.setup.rule-set.js";import"./main.js";export{a as RuleSet,b as RuleSetPanel};
