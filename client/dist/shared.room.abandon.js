// Made by scripts/generate. Do not edit.
import{N as n,wa as t}from"./main.js";async function i(a){let{games:o,settings:m}=a.state.room,e=await t({title:n("menu.abandon"),text:n(m.local?"menu.abandon_local":"menu.abandon_text"),yes:n("menu.abandon"),no:n("menu.keep_playing"),danger:!0});return e&&a.send({type:"abandon",game:o}),e}export{i as a};
