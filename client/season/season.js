import { useReply } from "../net/reply.js";
import { useRoom } from "../net/room.js";
import { ownPlayers, peopleOf } from "../room/game.js";
import { button } from "../ui/button.js";
import { Select, Tabs } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { Failure } from "../ui/failure.js";
import { h, useEffect, useRef, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { SkillChart, WinsChart } from "./charts.js";
import { PastGames } from "./past-games.js";
import { HeadToHead, SeasonTable } from "./table.js";
import "./season.css";

/**
 * @import { Season as Reply } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 */

const TABS = /** @type {const} */ (["table", "headToHead", "games"]);

/** A dialog's body: a standing room's results. @param {Pick<Props, "room">} props */
export default function Season({ room }) {
  const state = useRoom(room);
  const view = state.room;
  const [chosen, choose] = useState(0);
  const [tab, setTab] = useState(/** @type {(typeof TABS)[number]} */ ("table"));
  const number = chosen || view.season;
  const path = `rooms/${room.code}/season?season=${number}`;
  const { reply, error, again } = useReply(path);
  useOnChange(view.games - Number(view.phase === "playing"), again);
  /** @type {Reply | undefined} */
  const season = reply?.season === number ? reply : undefined;
  const own = ownPlayers(state).map(({ id, member }) => member ?? id);

  const begin = async () => {
    const question = { title: t("season.begin"), text: t("season.beginText"), yes: t("season.begin") };
    if (!(await confirm(question))) return;
    room.send({ type: "new_season", season: number + 1 });
    choose(0);
  };
  /** @param {Reply} season */
  const page = (season) => {
    const props = { season, people: peopleOf(view), own, unit: room.game.scoreUnit?.() };
    if (tab === "games") return h(PastGames, { ...props, key: number, code: room.code, path });
    if (tab === "headToHead") return h(HeadToHead, { ...props, key: number });
    return [
      h(SeasonTable, props),
      h("div", { class: "columns" }, h(WinsChart, props), h(SkillChart, props)),
      state.host && number === view.season && button(t("season.begin"), begin),
    ];
  };
  const name = (/** @type {number} */ season) => t("season.numbered", { season });
  const options = Array.from({ length: view.season }, (_, back) => view.season - back);
  return h(
    "div",
    { class: "stack season" },
    h(
      "div",
      { class: "row season-head" },
      view.season > 1
        ? h(Select, { label: t("room.season"), bare: true, value: number, options, name, onChange: choose })
        : h("h3", null, name(number)),
      season && h("p", { class: "muted" }, t("season.gameCount", { count: season.games })),
    ),
    h(Failure, { error, again }),
    !season && !error && h("p", { role: "status" }, t("season.loading")),
    season?.games === 0 && h("p", null, t("season.empty")),
    season?.games
      ? [
          h(Tabs, {
            value: tab,
            options: TABS,
            name: (key) => t(`season.${/** @type {typeof tab} */ (key)}`),
            onChange: setTab,
          }),
          page(season),
        ]
      : null,
  );
}

/** @param {unknown} value @param {() => void} act */
function useOnChange(value, act) {
  const last = useRef(value);
  useEffect(() => {
    if (last.current !== value) act();
    last.current = value;
  }, [value]);
}
