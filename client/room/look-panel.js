import { MAX_PICTURE_BYTES, MAX_PICTURE_MEGAPIXELS, MAX_TITLE } from "../constants.js";
import { api } from "../net/api.js";
import { button } from "../ui/button.js";
import { Icon, IconButton } from "../ui/icon.js";
import { Picture, slotOf } from "../ui/picture.js";
import { h, useRef, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { namedPrizes } from "./named-prizes.js";
import "./look-panel.css";

/** @import { Props } from "./game.js" */

const LIMITS = { megabytes: MAX_PICTURE_BYTES / 1e6, megapixels: MAX_PICTURE_MEGAPIXELS };

/** Where a host gives the event its title, its logo and a photo of each prize. @param {Props} props */
export function LookPanel({ room, state }) {
  const prizes = Object.fromEntries(namedPrizes(room.draft.settings).map((name) => [slotOf({ name }), name]));
  // A prize that was renamed leaves its photo behind, which must still be removable.
  const former = Object.keys(state.room.pictures).filter((slot) => slot !== "logo" && !(slot in prizes));
  const row = (/** @type {string} */ slot, /** @type {string} */ name) =>
    h(Slot, { key: slot, room, state, slot, name });
  return h(
    "div",
    { class: "look stack" },
    state.room.phase === "lobby" && h(Title, { room, state }),
    h(
      "ul",
      { class: "columns" },
      row("logo", t("look.logo")),
      Object.entries(prizes).map(([slot, name]) => row(slot, name)),
      former.map((slot) => row(slot, t("look.former", { name: slot.replace(/^\w+:/, "") }))),
    ),
    h("p", { class: "muted" }, t("look.limits", LIMITS)),
  );
}

/** What is typed is sent when it is finished, since every guest is told of each change. @param {Props} props */
function Title({ room }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  return h(
    "label",
    null,
    h("b", null, t("look.title")),
    h("input", {
      value: typed ?? room.draft.settings.title,
      maxLength: MAX_TITLE,
      placeholder: t("look.example"),
      onInput: (event) => setTyped(event.currentTarget.value),
      onChange: (event) => {
        room.draft.change({ title: event.currentTarget.value });
        setTyped(null);
      },
    }),
  );
}

/** @param {Props & {slot: string, name: string}} props */
function Slot({ room, state, slot, name }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const filled = slot in state.room.pictures;

  /** With no file, the picture is removed. @param {File} [body] */
  async function send(body) {
    if (body && body.size > MAX_PICTURE_BYTES) return setProblem(t("look.tooLarge", LIMITS));
    setProblem("");
    setBusy(true);
    const path = `rooms/${room.code}/picture?${new URLSearchParams({ slot })}`;
    await api(path, { method: body ? "PUT" : "DELETE", body, token: room.token }).catch((error) =>
      setProblem(error.message),
    );
    setBusy(false);
  }

  /** @param {{currentTarget: HTMLInputElement}} event */
  function onChange({ currentTarget: input }) {
    if (input.files?.[0]) send(input.files[0]);
    input.value = ""; // so that the same file can be tried again
  }

  return h(
    "li",
    null,
    h("span", null, h(Picture, { slot }, h(Icon, { name: slot === "logo" ? "screen" : "gift" }))),
    h(
      "div",
      { class: "row", role: "group", "aria-label": name },
      h("bdi", null, name),
      h("input", { type: "file", accept: "image/*", hidden: true, ref: picker, onChange }),
      button(t(busy ? "look.sending" : filled ? "look.replace" : "look.add"), () => picker.current?.click(), {
        kind: "small",
        icon: "upload",
        disabled: busy,
      }),
      filled &&
        h(IconButton, { name: "trash", label: t("look.remove"), disabled: busy, onClick: () => send() }),
    ),
    problem && h("p", { class: "callout bad", role: "alert" }, problem),
  );
}
