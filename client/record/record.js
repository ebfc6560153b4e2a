import { GAMES } from "../manifest.js";
import { download } from "../net/api.js";
import { useFreshReply } from "../net/reply.js";
import { keptSeal } from "../net/seals.js";
import { gamesOnShow } from "../room/game.js";
import { button } from "../ui/button.js";
import { Select } from "../ui/controls.js";
import { Failure } from "../ui/failure.js";
import { Icon } from "../ui/icon.js";
import { recover } from "../ui/lazy.js";
import { listed } from "../ui/name.js";
import { h, useEffect, useMemo, useState } from "../ui/preact.js";
import { language, t } from "../ui/words.js";
import { Check } from "./check.js";
import { Copyable } from "./code.js";
import { Faces } from "./faces.js";
import { History } from "./history.js";
import { RecordLines } from "./lines.js";
import "./record.css";

/**
 * @import { GameRecord } from "../protocol.js"
 * @import { Kept } from "./audit.js"
 * @import { Outcome } from "../manifest.js"
 * @import { Props } from "../room/game.js"
 */

const date = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** A dialog's body: the sealed game's hash, or any finished game's record. @param {Props} props */
export function Record({ room: { code }, state: { room: view } }) {
  const playing = view.phase === "playing";
  const sealed = playing ? view.games : view.games + 1;
  const options = [sealed, ...gamesOnShow(view)];
  const [chosen, setGame] = useState(view.phase === "finished" ? view.games : sealed);
  const game = options.includes(chosen) ? chosen : sealed;
  /** @type {Kept} */
  const kept = keptSeal(code, game) ?? {};
  // A party is usually played once, and then its number would only count the rehearsals.
  const onlyParty = view.party && !playing && options.length === 2;
  const name = (/** @type {number} */ game) =>
    onlyParty
      ? t(game < sealed ? "record.thisParty" : "record.nextParty")
      : t(game < sealed ? "record.game" : playing ? "record.gameInPlay" : "record.gameToCome", { game });
  return h(
    "div",
    { class: "stack record" },
    options.length > 1 &&
      h(Select, { label: t("record.whichGame"), bare: true, value: game, options, name, onChange: setGame }),
    game === sealed ? h(Sealed, { hash: view.seed_hash, kept }) : h(PastRecord, { key: game, code, game }),
  );
}

/** @param {{hash: string, kept: Kept}} props */
function Sealed({ hash, kept }) {
  return h(
    "section",
    { class: "stack record-sealed" },
    h("span", { class: "record-wax" }, h(Icon, { name: "lock" })),
    h("h3", null, t("record.sealedTitle")),
    h("p", null, t("record.sealed")),
    h(Copyable, { text: hash, label: t("record.copyHash") }),
    kept.hash === hash && h("p", { class: "muted" }, t(kept.salt ? "record.saltKept" : "record.hashKept")),
    h("p", null, t("record.revealed")),
  );
}

/** @param {{code: string, game: number}} props */
export function PastRecord({ code, game }) {
  const kept = keptSeal(code, game) ?? {};
  const path = `rooms/${code}/record?game=${game}`;
  const { reply, error, again } = useFreshReply(path);
  const [wording, setWording] = useState(/** @type {{outcome: Outcome} | null} */ (null));
  useEffect(() => {
    if (reply) GAMES[reply.settings.game].record.loadWording().then(setWording, recover);
  }, [reply]);
  if (error) return h(Failure, { error, again });
  if (!reply || !wording) return h("p", { role: "status" }, t("record.loading"));
  return h(Finished, {
    record: reply,
    outcome: wording.outcome,
    kept,
    path,
    filename: `dicehall-${code}-${game}.json`,
  });
}

/** @param {{record: GameRecord, outcome: Outcome, kept: Kept, path: string, filename: string}} props */
function Finished({ record, outcome, kept, path, filename }) {
  const lines = useMemo(() => new RecordLines(record, outcome), [record]);
  const names = listed(record.winners.map((id) => lines.seats.get(id)?.name ?? ""));
  const save = () => download(path);
  // A salt that was never confirmed may have come too late, so its absence proves nothing.
  const salt = kept.confirmed || record.salts.includes(kept.salt ?? "") ? kept.salt : null;
  // The room redraws this on every event, and a long history need not follow.
  const history = useMemo(() => h(History, { lines }), [lines]);
  return [
    record.rehearsal && h("p", { class: "callout" }, t("room.rehearsal")),
    h(
      "div",
      { class: "record-summary row" },
      h(
        "p",
        null,
        h("strong", null, t.parts("record.wonBy", { names })),
        h("span", { class: "muted" }, date.format(record.finished_at)),
      ),
      button(t("record.download"), save, { icon: "download" }),
    ),
    h(
      "div",
      { class: "record-proof columns" },
      h(Check, { record, kept: { ...kept, salt }, filename }),
      h(Faces, { record }),
    ),
    history,
  ];
}
