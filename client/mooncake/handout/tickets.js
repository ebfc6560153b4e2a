import "./tickets.css";
import { linkQuery } from "../../room/invite.js";
import { Failure } from "../../ui/failure.js";
import { Icon } from "../../ui/icon.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { useHandout } from "./live.js";
import { PrizesWon, tickTime } from "./parts.js";

/**
 * The code and QR that each of this device's winners shows to a helper. With a `player`, only that one's,
 * under prizes that the caller has listed.
 * @param {Pick<import("../../room/game.js").Props, "room"> & { game: number, player?: number }} props
 */
export function Tickets({ room, game, player }) {
  const { list, error, refresh } = useHandout(room, `tickets?${linkQuery({ game: String(game) })}`);
  const tickets = list?.tickets.flatMap(({ player: holder, code, qr }) => {
    const person = list.people.find((each) => each.player === holder);
    if (!person || (player && player !== holder)) return [];
    return h(
      "section",
      { key: holder, class: "mc-ticket stack" },
      !player && [h("h3", null, h("bdi", null, person.name)), h(PrizesWon, { list, person })],
      h(
        "div",
        { class: "stack", role: "status" },
        person.collected
          ? h(
              "b",
              { class: "done" },
              h(Icon, { name: "check" }),
              t("handout.collectedAt", { time: tickTime(person) }),
            )
          : [
              h("p", null, t(list.rehearsal ? "room.rehearsal" : "handout.showCode")),
              qr && h("img", { src: qr, alt: t("handout.qr") }),
            ],
      ),
      h("strong", { translate: false }, code.replace(/\d{4}$/, " $&")),
    );
  });
  return [!list && h(Failure, { error, again: refresh }), tickets];
}
