// A side's standing orders: on the prompt that they would answer, and beforehand.

import { button, make, named, press } from "./parts.js";
import { numberBox } from "./workings.js";

/** @import { Order, Reaction } from "frames" */
/** @import { Child } from "./parts.js" */
/** @typedef {(reaction: string, standing: string, within?: number | string) => void} Give */

/** @type {(reaction: Reaction) => Record<string, string>} */
const titles = ({ unit, take }) => ({ ask: "Ask me", move: `Hold for this ${unit ? "move" : "action"}`, phase: "Hold for this phase", take });

// Each gives the order, which answers the prompt.
/** @type {(order: Order, give: Give) => Child} */
export function orderButtons({ reaction }, give) {
  return make("div.standing", ["move", "phase", "take"].map((one) => button("", () => give(reaction.id, one), titles(reaction)[one])));
}

/** @type {(order: Order, measured: boolean, give: Give) => Child} */
export function orderCard({ reaction, standing, within }, measured, give) {
  /** @type {(one: string) => Child} */
  const choice = (one) => press(named(button("pill", () => give(reaction.id, one), titles(reaction)[one]), `${reaction.title}: ${titles(reaction)[one]}`), one === standing);
  const [box, read] = numberBox({ kind: "number", least: 0, most: 999, whole: false, unit: reaction.unit, bands: [] }, within, `${reaction.title}: within`);
  box.onchange = () => give(reaction.id, "take", read() || null);
  const ranged = standing === "take" && reaction.unit && measured;
  return [make("h2", reaction.title), make("div.row", ["ask", "phase", "take"].map(choice)), ranged && make("div.finding", make("small", "Only within (empty for any range)"), box)];
}
