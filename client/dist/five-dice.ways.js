// Made by scripts/generate. Do not edit.
import{a,b}from"./shared.five-dice.ways.js";import"./shared.room.ways.js";import"./main.js";export{b as Overview,a as chooseWay};
