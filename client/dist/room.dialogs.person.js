// Made by scripts/generate. Do not edit.
import{a}from"./shared.room.dialogs.person.js";import"./shared.room.lineup.device.js";import"./main.js";export{a as PersonDialog};
