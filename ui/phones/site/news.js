// Whom the latest news is about, and the way that they went. It is read from what the side is shown, and nothing else.

import { apart } from "./svg.js";

/** @import { Result, Token } from "frames" */
/** @import { Drawn } from "./overlays.js" */

const A_STEP = 0.05;
const LETTER = /[\p{L}\p{N}]/u;

/** @type {(text: string, name: string) => boolean} */
const mentions = (text, name) => text.split(name).some((after, place, all) => place > 0 && !LETTER.test(after.charAt(0)) && !LETTER.test(all[place - 1].slice(-1)));

// A name that several share points at none of them.
/** @type {(results: Result[], tokens: Token[]) => string[]} */
export function namedIn(results, tokens) {
  const text = results.map((one) => one.entry.text).join(" ");
  const named = tokens.filter((one) => one.name && mentions(text, one.name));
  return named.filter((one) => !named.some((other) => other !== one && other.name === one.name)).map((one) => one.id);
}

// Those that have moved, come into sight or fallen. Each that moved leaves a trail, straight from where it stood.
/** @type {(was: Token[], now: Token[]) => {ids: string[], trails: Drawn[]}} */
export function changesBetween(was, now) {
  const before = new Map(was.map((one) => [one.id, one]));
  const placed = now.filter((one) => one.at && !one.ghost);
  /** @type {(token: Token) => boolean} */
  const isNew = ({ id }) => !before.get(id)?.at || before.get(id).ghost;
  const moved = placed.filter((one) => !isNew(one) && apart(before.get(one.id).at, one.at) > A_STEP);
  const changed = placed.filter((one) => isNew(one) || moved.includes(one) || one.out !== before.get(one.id).out);
  return { ids: changed.map((one) => one.id), trails: moved.map((one) => ({ kind: "line", points: [before.get(one.id).at, one.at], tone: "plain", side: one.side })) };
}
