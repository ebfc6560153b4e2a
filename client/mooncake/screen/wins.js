import { useTicks } from "../../party/screen/pages.js";
import { Fit } from "../../ui/fit.js";
import { h, useEffect, useRef, useState } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { prizeName } from "../names.js";
import { fly } from "./fly.js";
import { PrizeArt } from "./prizes.js";

/** @import { Win } from "../../protocol.js" */

const SHOWN = 3;
const WIN_MS = 2000; // a hall cannot read faster, however many tables win
const TICKS_KEPT = 15; // so that a name which the host has changed does not linger

/** @param {Win} win */
const keyOf = ({ player, table, nth }) => `${player.id} ${table} ${nth}`;

/** The latest winners at all tables, one new one at a time. @param {{wins: Win[]}} props */
export function Wins({ wins }) {
  const ticks = useTicks(WIN_MS);
  const told = useRef(new Set());
  const [shown, setShown] = useState(/** @type {{win: Win, at: number}[]} */ ([]));
  useEffect(() => {
    const win = wins.find((each) => !told.current.has(keyOf(each)));
    if (win) told.current.add(keyOf(win));
    const kept = shown.filter(({ at }) => ticks - at < TICKS_KEPT);
    setShown([...(win ? [{ win, at: ticks }] : []), ...kept].slice(0, SHOWN));
  }, [ticks]);
  return h(
    "section",
    { class: "party-list", style: { "--rows": SHOWN } },
    h("h2", null, t("screen.justWon")),
    h(
      "ol",
      { class: "mc-wins" },
      shown.map(({ win }) => h(Winner, { key: keyOf(win), win })),
    ),
  );
}

/** @param {{win: Win}} props */
function Winner({ win }) {
  const ref = useRef(/** @type {HTMLLIElement | null} */ (null));
  useEffect(() => fly(win, ref.current?.firstElementChild), []);
  return h(
    "li",
    { ref },
    h(PrizeArt, { prize: win }),
    h(
      Fit,
      null,
      h("p", null, h("strong", null, h("bdi", null, win.player.name))),
      h("small", null, h("bdi", null, prizeName(win)), ` · ${t("party.table", { number: win.table })}`),
    ),
  );
}
