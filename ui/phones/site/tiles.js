// The tally board: every figure as a tile, by squad.

import { button, chip, make, named, pips, press, sideColour, toned } from "./parts.js";
import { isPictured, portrait } from "./portrait.js";
import { shape } from "./svg.js";

/** @import { Token } from "frames" */
/** @import { Child } from "./parts.js" */
/**
 * @typedef {object} Taps
 * @property {string[]} picked
 * @property {string[]} lit Those that can be tapped as a target.
 * @property {(token: Token) => void} tap
 * @property {(tokens: Token[]) => void} squad
 */

/** @type {(token: Token) => HTMLElement} */
export function badge(token) {
  const colour = sideColour(token.side);
  const made = toned(make(`span.badge.${token.ready ? "ready" : ""}`, !isPictured(token) && token.label), colour);
  if (isPictured(token)) made.append(shape("svg", { viewBox: "-15 -15 30 30" }, portrait(token, 15, token.shape === "counter" ? 5 : 15, colour)));
  return made;
}

/** @type {(token: Token) => Child} */
export const glance = (token) => make("span.glance", token.tracks.slice(0, 3).map(pips), token.chips.map(chip));

/** @type {(token: Token, taps: Taps) => HTMLElement} */
export function tile(token, { picked, lit, tap }) {
  const states = [token.out && "out", token.secret && "secret", token.ghost && "ghost", lit.includes(token.id) && "lit"];
  const face = [badge(token), make("span", make("b", token.name), glance(token))];
  const made = button(["tile", ...states.filter(Boolean)].join("."), () => tap(token), face);
  made.dataset.tile = token.id;
  return press(named(made, token.name), picked.includes(token.id));
}

/** @type {(tokens: Token[], taps: Taps) => Child} */
export function tiles(tokens, taps) {
  /** @type {Map<string, Token[]>} */
  const squads = new Map();
  for (const token of tokens.filter((one) => one.group)) {
    const key = `${token.side}/${token.squad || token.group}`;
    squads.set(key, [...(squads.get(key) ?? []), token]);
  }
  return [...squads.values()].map((members) => {
    const name = members[0].squad || members[0].group;
    const players = [...new Set(members.map((one) => one.player).filter(Boolean))].join(", ");
    const heading = named(button("squad", () => taps.squad(members), name, make("small", players)), `Squad: ${name}`);
    return [heading, make("div.tiles", members.map((token) => tile(token, taps)))];
  });
}
