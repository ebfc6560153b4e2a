import { h } from "../../ui/preact.js";
import { AddSeat } from "../join.js";
import { LineupButton } from "../lineup/button.js";
import { RoomOptions } from "../options.js";
import { SeedHash } from "../seed.js";
import { Unsaved } from "../unsaved.js";

/** All that a lobby keeps out of a newcomer's way. A guest reads the settings, and a host changes them. @param {import("../game.js").Props} props */
export default function More({ room, state }) {
  return h(
    "div",
    { class: "stack lobby-more" },
    h(Unsaved, { room }),
    h(LineupButton, { room, state }),
    h(AddSeat, { room, state }),
    !state.room.party && h(room.game.Options ?? RoomOptions, { room, state }),
    h(SeedHash, { state }),
  );
}
