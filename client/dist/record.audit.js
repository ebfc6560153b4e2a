// Made by scripts/generate. Do not edit.
import{a,b}from"./shared.record.audit.js";import"./main.js";export{b as audit,a as rollsOf};
