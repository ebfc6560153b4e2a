// Reads streams of server messages as JSON, and prints the view that the client holds after each message.
import { readFileSync } from "node:fs";
import { fold as fiveDice } from "../../client/five-dice/fold.js";
import { fold as mooncake } from "../../client/mooncake/fold.js";
import { fold } from "../../client/net/fold.js";

const TABLE_FOLDS = { five_dice: fiveDice, mooncake };

/** A fold that changed its input would spoil the views that animations still hold. */
function frozen(value) {
  if (typeof value === "object" && value && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

function follow(messages) {
  let view;
  return messages.map((message) => {
    if (message.type === "welcome") view = message.room;
    for (const event of message.events ?? [])
      view = fold(frozen(view), frozen(event), TABLE_FOLDS[view.game]);
    return view;
  });
}

process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(follow)));
