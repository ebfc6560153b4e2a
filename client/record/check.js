import { button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { recover } from "../ui/lazy.js";
import { h, useState } from "../ui/preact.js";
import { figure, t } from "../ui/words.js";
import { Copyable } from "./code.js";

/**
 * @import { GameRecord } from "../protocol.js"
 * @import { Audit, Kept } from "./audit.js"
 */
/** @typedef {{record: GameRecord, kept: Kept, filename: string}} Props */

const ICONS = /** @type {const} */ ({ passed: "check", failed: "close", unknown: "minus" });

/** @param {Props} props */
export function Check(props) {
  const [result, setResult] = useState(/** @type {Audit | "checking" | null} */ (null));
  const check = async () => {
    setResult("checking");
    await import("./audit.js").then(
      async ({ audit }) => setResult(await audit(props.record, props.kept)),
      recover,
    );
  };
  return h(
    "section",
    { class: "stack record-check" },
    h("h3", null, t("record.checkTitle")),
    h("p", null, t("record.checkAbout")),
    button(t("record.check"), check, { kind: "primary", icon: "shield" }),
    h(
      "div",
      { role: "status" },
      result === "checking"
        ? t("record.checking")
        : result && h(Verdict, { found: result, kept: props.kept }),
    ),
    h(
      "details",
      null,
      h("summary", null, t("record.more")),
      h(
        "div",
        { class: "stack" },
        h("h4", null, t("record.hash")),
        h(Copyable, { text: props.record.seed_hash, label: t("record.copyHash") }),
        h("h4", null, t("record.seed")),
        h("div", { class: "record-code" }, h("code", null, props.record.seed)),
        h(Command, props),
      ),
    ),
  );
}

/** @param {{found: Audit, kept: Kept}} props */
function Verdict({ found, kept }) {
  const checks = /** @type {const} */ (["dice", "seed", "salt"]);
  const failed = checks.some((check) => found[check] === "failed");
  const sure = found.seed === "passed" ? "holds" : "unsure";
  const verdict = failed ? "fails" : found.dice === "unknown" ? "nothingToCheck" : sure;
  const total = figure(found.count + found.entered);
  const params = {
    count: figure(found.count),
    total,
    table: found.wrong?.table,
    number: found.wrong?.number,
  };
  const line = (/** @type {(typeof checks)[number]} */ check) =>
    h(
      "li",
      { "data-outcome": found[check] },
      h(
        "span",
        { role: "img", "aria-label": t(`record.${found[check]}`) },
        h(Icon, { name: ICONS[found[check]] }),
      ),
      check === "dice" && found.dice === "passed" && found.entered
        ? t("record.somePassed", params)
        : t(/** @type {"record.dice_passed"} */ (`record.${check}_${found[check]}`), params),
    );
  return h(
    "div",
    { class: "record-verdict callout", "data-verdict": verdict },
    h("strong", null, t(`record.${verdict}`)),
    h("ul", null, checks.map(line)),
    verdict === "holds" && !kept.early && h("p", { class: "muted" }, t("record.seenLate")),
    h("p", { class: "muted" }, t("record.namesUnchecked")),
    !failed && h("p", { class: "muted" }, t("record.limits")),
  );
}

/** @param {Props} props */
function Command({ kept, filename }) {
  // The hash came from the server and is about to be pasted into a shell.
  const options = Object.entries({ hash: kept.hash, salt: kept.salt })
    .filter(([, value]) => value)
    .map(([name, value]) => `--${name} ${value?.replace(/\W/g, "")}`);
  const text = ["dicehall verify", filename, ...options].join(" ");
  return h(
    "div",
    { class: "stack record-command" },
    h("p", null, t("record.command")),
    h(Copyable, { text, label: t("record.copyCommand") }),
  );
}
