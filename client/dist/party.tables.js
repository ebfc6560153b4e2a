// Made by scripts/generate. Do not edit.
import{a,b,c,d}from"./shared.party.tables.js";import"./main.js";export{c as TableList,b as TablePicker,d as TableRow,a as useOverview};
