// Made by scripts/generate. Do not edit.
import{a}from"./shared.room.person.js";import"./main.js";export{a as PersonDialog};
