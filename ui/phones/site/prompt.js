// A prompt, and the ways of answering each kind of field. What is half entered outlives a reload.

import { keep, recall } from "./kept.js";
import { button, card, die, fill, make, named, press } from "./parts.js";
import { numberBox, workings } from "./workings.js";

/** @import { Dice, Die, Face, Option, Prompt } from "frames" */
/** @import { Drawn } from "./overlays.js" */
/** @import { Child } from "./parts.js" */
/** @import { Point } from "./svg.js" */
/** @import { Overrule } from "./workings.js" */
/**
 * @typedef {object} Replies
 * @property {(value: unknown) => void} answer
 * @property {() => void} roll
 * @property {Overrule} [overrule]
 * @property {() => void} [back]
 * @property {() => void} [cancel]
 * @property {(ticked: string[]) => void} [tick] The console keeps the ticks, and sends the odds that go with them.
 * @property {() => void} [changed] What is half entered has changed.
 * @property {Child} [more]
 * @property {Child} [pinned] It stays above the foot, whatever scrolls.
 */
/** @typedef {{body?: Child, foot?: Child, hold?: Child}} Reply */
/** @typedef {Replies & {draft: any, enter(value: unknown): void}} Entering */

const ON_THE_MAP = ["spot", "path", "bearing"];
const MOST_FACES = 20;

/** @type {(ticket: string) => any} What has been entered for this question, and not yet given. */
export const draftOf = (ticket) => (recall("draft", [])[0] === ticket ? recall("draft", [])[1] : null);

/** @type {(prompt: Prompt) => Option[]} */
export const optionsOf = ({ field }) => (field.kind === "pick" || field.kind === "pick-many" ? field.options : []);

/** @type {(words: string, onclick: () => void, ready?: boolean) => Child} */
const go = (words, onclick, ready = true) => Object.assign(button("primary", onclick, words), { disabled: !ready });

/** @type {(one: Option, onclick: () => void) => HTMLElement} */
function option(one, onclick) {
  if (one.die) return button("bare", onclick, die(one.die));
  const note = one.why_not || one.detail;
  return Object.assign(button("wide", onclick, one.label, note && make("small", note)), { disabled: Boolean(one.why_not) });
}

// A tap on the table only marks an option, since it may have been meant as a look.
/** @type {(prompt: Prompt, replies: Entering) => Reply} */
function single(prompt, { answer, draft }) {
  const options = optionsOf(prompt);
  if (!options.length) return { body: make("p", "There is nothing to choose from.") };
  if (prompt.field.kind === "pick" && prompt.field.cards) {
    /** @type {(one: Option) => Child} */
    const held = (one) => button("bare", () => answer(one.value), card({ title: one.label, face_up: true, side: prompt.by }));
    return { body: make("div.row", options.map(held)) };
  }
  const marked = options.find((one) => one.value === draft);
  const hold = prompt.reaction ? options.find((one) => one.value === prompt.hold) : null;
  const buttons = options.filter((one) => one !== hold).map((one) => option(one, () => answer(one.value)));
  return {
    body: make("div.options", buttons),
    hold: hold && button("hold", () => answer(hold.value), hold.label),
    foot: marked && go(`Confirm: ${marked.label}`, () => answer(marked.value)),
  };
}

/** @type {(prompt: Prompt, picked: string[], value: string) => string[]} */
export function toggled(prompt, picked, value) {
  const now = picked ?? prompt.default ?? [];
  return now.includes(value) ? now.filter((/** @type {string} */ one) => one !== value) : [...now, value];
}

/** @type {(prompt: Prompt, replies: Entering) => Reply} */
function several(prompt, { answer, draft, enter }) {
  const picked = draft ?? prompt.default ?? [];
  const buttons = optionsOf(prompt).map((one) => press(option(one, () => enter(toggled(prompt, draft, one.value))), picked.includes(one.value)));
  const holds = prompt.reaction && !picked.length;
  return { body: make("div.row.ticks", buttons), foot: go(holds ? "Hold fire" : "Confirm", () => answer(picked)) };
}

/** @type {(one: Die, face: Face) => Child} */
const showing = (one, face) => die({ face, style: one.style, colour: one.colour });

// A first die may settle the roll, as a miss does.
/** @type {(field: Dice, given: number[]) => boolean} */
export const isWhole = ({ dice, decisive }, given) => given.length === dice.length || (given.length === 1 && decisive.includes(given[0]));

// Real dice stand in a row, where any can be taken back, until they are entered together.
/** @type {(field: Dice, replies: Entering) => Reply} */
function dice(field, { answer, roll, draft, enter }) {
  /** @type {number[]} */
  const given = draft ?? [];
  const only = field.dice.length === 1;
  if (field.dice.some((one) => one.faces.length > MOST_FACES)) return { foot: go("Roll", roll) };
  const next = isWhole(field, given) && !only ? null : field.dice[only ? 0 : given.length];
  const faces = next?.faces.map((face, index) => {
    const made = button("bare", () => enter(only ? [index + 1] : [...given, index + 1]), showing(next, face), make("small", field.chart[index]));
    return only ? press(made, given[0] === index + 1) : made;
  });
  const slots = field.dice.map((one, index) => (given[index] ? showing(one, one.faces[given[index] - 1]) : make("span.die.slot")));
  const undo = named(button("pill", () => enter(given.slice(0, -1)), "⌫"), "Take back a die");
  return {
    body: [
      make("div.row.entered", make("small", only ? "Your own die" : "Your own dice"), slots, given.length > 0 && undo),
      make("div.row.faces", faces),
    ],
    foot: given.length ? go("Enter", () => answer(given), isWhole(field, given)) : go("Roll", roll),
  };
}

/** @type {(prompt: Prompt, replies: Entering) => Reply} */
function onTheTable(prompt, { answer, draft }) {
  const value = draft ?? prompt.default;
  const words = draft === null ? (prompt.field.kind === "bearing" ? "Keep this facing" : "Take the marked point") : "Confirm";
  return { body: make("p.cue", "Tap the table."), foot: value !== null && go(words, () => answer(value)) };
}

/** @type {(prompt: Prompt, replies: Entering) => Reply} */
function reply(prompt, replies) {
  const { field } = prompt;
  const { answer } = replies;
  if (ON_THE_MAP.includes(field.kind) && (field.kind !== "bearing" || field.origin)) return onTheTable(prompt, replies);
  switch (field.kind) {
    case "confirm": {
      const said = field.results.map((one) => button("", () => answer({ result: one.value }), one.label));
      return { body: said.length > 0 && make("div.deeds", said), foot: go(said.length ? "Roll for it" : field.label, () => answer(true)) };
    }
    case "flag":
      if (prompt.reaction) return { hold: button("hold", () => answer(false), field.no), foot: go(field.yes, () => answer(true)) };
      return { foot: [button("", () => answer(false), field.no), go(field.yes, () => answer(true))] };
    case "pick":
      return single(prompt, replies);
    case "pick-many":
      return several(prompt, replies);
    case "dice":
      return dice(field, replies);
    case "number":
    case "bearing": {
      const degrees = { kind: /** @type {const} */ ("number"), least: 0, most: 360, whole: true, unit: "°", bands: /** @type {[]} */ ([]) };
      const [box, read] = numberBox(field.kind === "number" ? field : degrees, prompt.default, prompt.title);
      return { body: box, foot: go("Confirm", () => answer(read())) };
    }
    case "text": {
      const input = Object.assign(document.createElement("input"), { value: prompt.default ?? "", maxLength: field.most });
      return { body: named(input, prompt.title), foot: go("Confirm", () => answer(input.value)) };
    }
    default:
      return { body: make("p.muted", "Fill this in at the umpire’s console.") };
  }
}

// The button that answers stays at the foot, whatever scrolls above it. `enter` marks an answer without giving it.
/** @type {(prompt: Prompt, ticket: string, replies: Replies) => {panel: HTMLElement, enter(value: unknown): void}} */
export function promptPanel(prompt, ticket, replies) {
  const [body, foot] = [make("div.body"), make("div.foot")];
  /** @type {(value: unknown) => void} */
  function enter(value) {
    if (replies.tick) return replies.tick(/** @type {string[]} */ (value));
    keep("draft", [ticket, value]);
    draw(value);
    return replies.changed?.();
  }
  /** @type {(draft: unknown) => void} */
  function draw(draft) {
    const ways = reply(prompt, { ...replies, draft, enter });
    const found = workings(prompt.workings, replies.overrule, prompt.kind === "choice" && prompt.name !== "check");
    body.classList.toggle("reticked", prompt.field.kind === "pick-many" && draft !== null && String([.../** @type {string[]} */ (draft)].sort()) !== String([...(prompt.default ?? [])].sort()));
    const text = prompt.text && make(prompt.name === "check" ? "p.cue.large" : "p.muted", prompt.text);
    fill(body, make("h3", prompt.title), text, ways.body, replies.more, found);
    fill(foot, ways.hold, replies.cancel && button("", replies.cancel, "Cancel"), replies.back && button("", replies.back, "Back"), ways.foot);
  }
  draw(draftOf(ticket));
  return { panel: make("div.prompt", body, replies.pinned, foot), enter };
}

/** @type {(area: Point[], point: Point) => boolean} */
function holds(area, [x, y]) {
  /** @type {(a: Point, b: Point) => boolean} */
  const crosses = ([ax, ay], [bx, by]) => ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay);
  return area.filter((corner, index) => crosses(corner, area.at(index - 1))).length % 2 === 1;
}

/** @type {(from: Point, to: Point) => number} */
export const bearing = (from, to) => ((Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI + 360) % 360;

// The answer that a tap on a piece or a point stands for, or undefined.
/** @type {(prompt: Prompt, piece: string, point: Point) => any} */
export function tapAnswer(prompt, piece, point) {
  const { field } = prompt;
  if (point && field.kind === "spot") return point;
  if (point && field.kind === "path") return [point];
  if (point && field.kind === "bearing" && field.origin) return bearing(field.origin, point);
  return optionsOf(prompt).find((one) => !one.why_not && ((piece && one.piece === piece) || (point && holds(one.area, point))))?.value;
}

/** @type {(prompt: Prompt) => boolean} */
export const onTheMap = (prompt) => ON_THE_MAP.includes(prompt.field.kind) || optionsOf(prompt).some((one) => one.area.length || one.piece);

/** @type {(prompt: Prompt, draft: any) => Drawn[]} */
export function promptOverlays(prompt, draft) {
  const { field, workings: { overlays } } = prompt;
  const areas = optionsOf(prompt).filter((one) => one.area.length && !one.why_not);
  const inCells = overlays.some((one) => one.kind === "area" && one.text && one.points.length === 6);
  /** @type {(kind: Drawn["kind"], points: Point[], radius?: number) => Drawn} */
  const lit = (kind, points, radius) => ({ kind, points, radius, tone: "info" });
  const drawn = [...overlays, ...areas.map((one) => lit("area", one.area))];
  const marked = draft ?? prompt.default;
  if (field.kind === "spot" || field.kind === "path") {
    if (field.origin && field.reach && !inCells) drawn.push(lit("ring", [field.origin], field.reach));
    if (marked) drawn.push(lit("ring", field.kind === "spot" ? [marked] : marked, 0.5));
  } else if (field.kind === "bearing" && field.origin && marked !== null) {
    const [[x, y], angle] = [field.origin, (marked * Math.PI) / 180];
    drawn.push(lit("line", [field.origin, [x + 4 * Math.sin(angle), y - 4 * Math.cos(angle)]]));
  }
  return drawn;
}
