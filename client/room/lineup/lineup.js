import "./lineup.css";
import { MAX_NAME } from "../../constants.js";
import { useRoom } from "../../net/room.js";
import { button } from "../../ui/button.js";
import { Select } from "../../ui/controls.js";
import { listed } from "../../ui/name.js";
import { h, useState } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { inOrder } from "../game.js";
import { upTo } from "../options.js";
import { DeviceSelect } from "./device.js";
import { readNames } from "./read-names.js";

/** @import { Props } from "../game.js" */

/** The host's dialog for everyone's names, their order and their devices. @param {Pick<Props, "room">} props */
export function Lineup({ room }) {
  const state = useRoom(room);
  const players = inOrder(state.room.players);
  const rows = players.map((player, index) =>
    h(
      "li",
      { key: player.id },
      h(Select, {
        label: t("lineup.place", { name: player.name }),
        bare: true,
        value: index + 1,
        options: upTo(players.length),
        onChange: (place) => room.send({ type: "place", player: player.id, place }),
      }),
      h("b", null, h("bdi", null, player.name)),
      h(DeviceSelect, { room, state, player, bare: true }),
    ),
  );
  return h(
    "div",
    { class: "lineup stack" },
    h(Paste, { room, state }),
    rows.length > 0 && [
      h("h3", null, t("lineup.order")),
      h("p", { class: "muted" }, t("lineup.about")),
      h("ol", null, rows),
    ],
  );
}

/** @param {Props} props */
function Paste({ room, state }) {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState("");
  const names = readNames(text);
  const long = names.find((name) => [...name].length > MAX_NAME);
  const { seats } = state.room.settings;
  const fault = long
    ? t("lineup.long", { name: long, most: MAX_NAME })
    : names.length > seats && t("lineup.many", { count: names.length, most: seats });
  const seat = async () => {
    if (await room.attempt({ type: "seat_all", names })) setText("");
    else setRefusal(room.refusal?.message ?? "");
  };
  const onInput = (/** @type {{currentTarget: HTMLTextAreaElement}} */ event) => {
    setText(event.currentTarget.value);
    setRefusal("");
  };
  return [
    h(
      "label",
      { class: "stack" },
      t("lineup.paste"),
      h("textarea", { rows: 4, value: text, placeholder: t("lineup.sample"), onInput }),
    ),
    (fault || refusal) && h("p", { class: "callout bad", role: "alert" }, fault || refusal),
    names.length > 0 &&
      !fault && [
        h("p", { class: "muted" }, listed(names)),
        button(t("lineup.seat", { count: names.length }), seat, { kind: "primary" }),
      ],
  ];
}
