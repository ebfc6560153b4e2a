// Made by scripts/generate. Do not edit.
import{a,b,c}from"./shared.record.audit.js";import"./main.js";export{c as audit,b as heldIn,a as rollsOf};
