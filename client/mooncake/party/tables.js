import { mayAt } from "../../room/game.js";
import { button } from "../../ui/button.js";
import { t } from "../../ui/words.js";
import { callEnding } from "../call.js";

/** @type {import("../../manifest.js").PartyPart["tables"]} */
export const tables = {
  stage({ stage, contest, called, left, progress }) {
    if (stage !== "play") return t(`mooncake.${stage}`);
    if (called) return t("party.called");
    return contest === "prizes" ? t("party.left", { count: left }) : `${Math.round(progress * 100)}%`;
  },
  allowsReseating: ({ stage }) => stage === "play",
  noLeader: () => t("mooncake.noLeader"),
  move: (step) => ({ label: t("mooncake.throw"), command: { type: "throw", step } }),
  endButton: ({ room, state }, table, question) =>
    mayAt(state, "call", table) &&
    button(t("mooncake.endEarly"), () => callEnding(room, table ?? null, question), { icon: "clock" }),
};
