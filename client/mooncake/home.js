import "./home.css";
import { MAX_GUESTS, MOONCAKE_MAX_AT_ONE_BOWL } from "../constants.js";
import { createRoom } from "../home/create.js";
import { GameCard, way } from "../home/game-card.js";
import { button } from "../ui/button.js";
import { lazy } from "../ui/lazy.js";
import { h, useEffect, useState } from "../ui/preact.js";
import { load } from "../ui/storage.js";
import { figure, language, t } from "../ui/words.js";
import { Bowl } from "./bowl.js";

const LastYear = lazy(() => import("./setup/last-year.js").then((module) => module.LastYear));

const savedInLink = () => location.hash.match(/^#bowl=([\w-]*)/)?.[1];

export function HomePanel() {
  const [saved, setSaved] = useState(savedInLink);
  useEffect(() => addEventListener("hashchange", () => setSaved(savedInLink())), []);
  const lastBowl = load("lastBowl", "");
  const chinese = language.startsWith("zh");
  const rules = language === "zh-Hans" ? "xiamen" : "philippine";
  const bowl = () =>
    createRoom({
      game: "mooncake",
      seats: MOONCAKE_MAX_AT_ONE_BOWL,
      fill_to: 4,
      rules,
      tier_names: chinese ? "chinese" : "hokkien",
    });
  const party = () =>
    createRoom({
      game: "mooncake",
      seats: MAX_GUESTS,
      table_size: 10,
      slot_minutes: 45,
      ending: "share",
      rules,
      tier_names: chinese ? "chinese" : "plain",
    });
  return h(
    GameCard,
    {
      class: "night",
      name: t("ui.mooncake"),
      about: t("home.mooncake_text"),
      scene: h(Bowl, { thrown: null, tumbling: true }),
    },
    way(t("home.bowl"), t("home.bowl_text", { most: MOONCAKE_MAX_AT_ONE_BOWL }), bowl, "primary"),
    way(t("home.party"), t("home.party_text", { most: figure(MAX_GUESTS) }), party),
    lastBowl && button(t("home.last_bowl"), () => setSaved(lastBowl)),
    saved !== undefined && h(LastYear, { key: saved, saved, onClose: () => setSaved(undefined) }),
  );
}
