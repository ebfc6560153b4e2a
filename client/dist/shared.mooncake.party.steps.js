// Made by scripts/generate. Do not edit.
import{N as t,z as a}from"./main.js";function s({settings:p}){let r=p.playoffs==="banquet"?[t("party.banquet1"),t("party.banquet2"),t("party.banquet3")]:[t("party.heats1",{count:p.heat_throws}),t("party.heats2",{count:p.advance}),t("party.heats3")];return[a("h3",null,t("party.how")),a("ol",{class:"steps stack"},r.map(o=>a("li",null,o)))]}export{s as a};
