import { Unsaved } from "../../room/unsaved.js";
import { button } from "../../ui/button.js";
import { Tabs } from "../../ui/controls.js";
import { h, useEffect, useRef } from "../../ui/preact.js";
import { useStored } from "../../ui/stored.js";
import { t } from "../../ui/words.js";

/**
 * @import { Props } from "../../room/game.js"
 * @import { ComponentChildren } from "../../ui/preact.js"
 * @typedef {"rules" | "guests" | "prizes" | "look" | "rehearse" | "invite"} Step
 */

/**
 * One step at a time, in any order. The others are only hidden, so that nothing half typed is lost, and
 * a `reveal` event from inside one brings it up.
 * @param {Props & {steps: Partial<Record<Step, ComponentChildren>>, aside: (step: Step) => ComponentChildren}} props
 */
export function SetupSteps({ room, state, steps, aside }) {
  const order = /** @type {Step[]} */ (Object.keys(steps));
  const inUse = state.room.players.length > 0 || state.room.games > 0;
  const [step, setStep] = useStored(`step.${room.code}`, /** @type {Step} */ (inUse ? "invite" : "rules"));
  useEffect(() => setStep(step), []); // the first guest to join must not change it
  const top = useRef(/** @type {HTMLDivElement | null} */ (null));

  const following = order[order.indexOf(step) + 1];
  const goOn = () => {
    setStep(following);
    top.current?.scrollIntoView();
    top.current?.querySelectorAll("button")[order.indexOf(following)].focus();
  };
  const name = (/** @type {Step} */ each) => [
    h("b", { "aria-hidden": true }, order.indexOf(each) + 1),
    h("span", null, t(`host.step_${each}`)),
  ];
  const panel = (/** @type {Step} */ each) =>
    h(
      "section",
      {
        key: each,
        class: "panel stack",
        hidden: each !== step,
        "aria-label": t(`host.step_${each}`),
        onreveal: () => setStep(each),
      },
      steps[each],
      each === step &&
        following &&
        button(t("host.nextStep", { step: t(`host.step_${following}`) }), goOn, { icon: "next" }),
    );
  return h(
    "div",
    { class: "party-steps stack", ref: top },
    h(Tabs, { label: t("host.steps"), value: step, options: order, name, onChange: setStep }),
    h(Unsaved, { room }),
    h("div", { class: "party-columns stack" }, h("div", null, order.map(panel)), aside(step)),
  );
}
