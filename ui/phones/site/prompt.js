// A prompt, and the ways of answering each kind of field.

import { button, card, die, make, press, rolls } from "./parts.js";

/** @import { Chances, Dice, Face, GridRow, Option, Prompt, SeatFrame, Workings } from "frames" */
/** @import { Drawn, Point } from "./map.js" */
/** @import { Child } from "./parts.js" */
/** @typedef {(value: unknown) => void} Give */

const ON_THE_MAP = ["spot", "path", "bearing"];

/** @type {(prompt: Prompt) => Option[]} */
export const optionsOf = ({ field }) => (field.kind === "pick" || field.kind === "pick-many" ? field.options : []);

/** @type {(one: GridRow) => Child} */
function gridRow({ title, inputs, value, rolls: thrown, text }) {
  const found = inputs.map((one) => (one.name === title ? one.value : `${one.name}: ${one.value}`));
  const counts = thrown.filter((roll) => roll.count !== null).map((roll) => `${roll.count} succeeded`);
  const details = [...found, ...counts].join(" · ");
  return [make("div.spread", make("b", title), value, make("span", text)), details && make("small", details), rolls(thrown)];
}

/** @type {(found: Workings) => Child} */
function workings({ rows, grid, odds, said, rolls: thrown }) {
  /** @type {(outcome: Chances["outcomes"][0]) => Child} */
  const chance = ([name, share]) => {
    const bar = make("i");
    bar.style.width = `${share * 100}%`;
    return make("div.row.odds", make("span", name), make("span.bar", bar), make("b", `${Math.round(share * 100)}%`));
  };
  return [
    said.slice(-3).map((line) => make("p.muted", line)),
    grid.length ? grid.map(gridRow) : rolls(thrown),
    rows.map((row) => (row.value ? make("div.spread", make("small", row.name), make("b", row.value)) : make("h2", row.name))),
    odds.map((one) => [make("h2", one.title), one.outcomes.map(chance)]),
  ];
}

/** @type {(one: Option, onclick: () => void) => HTMLElement} */
function option(one, onclick) {
  if (one.die) return button("bare", onclick, die(one.die));
  const note = one.why_not || one.detail;
  return Object.assign(button("wide", onclick, one.label, note && make("small", note)), { disabled: Boolean(one.why_not) });
}

/** @type {(prompt: Prompt, give: Give) => Child} */
function several(prompt, give) {
  const picked = new Set(prompt.default ?? []);
  const buttons = optionsOf(prompt).map((one) => {
    const made = option(one, () => {
      if (!picked.delete(one.value)) picked.add(one.value);
      press(made, picked.has(one.value));
    });
    press(made, picked.has(one.value));
    return made;
  });
  return [make("div.row", buttons), button("primary.wide", () => give([...picked]), "Confirm")];
}

/** @type {(prompt: Prompt, give: Give, attributes: object) => Child} */
function typed(prompt, give, attributes) {
  const input = Object.assign(make("input"), { value: prompt.default ?? "", ariaLabel: prompt.title }, attributes);
  return [input, button("primary.wide", () => give(input.value), "Confirm")];
}

/** @type {(field: Dice, give: Give, roll: () => void) => Child} */
function dice(field, give, roll) {
  const faces = make("div.row");
  /** @type {(so_far: number[]) => void} */
  const ask = (so_far) => {
    const next = field.dice[so_far.length];
    if (!next) return give(so_far);
    /** @type {(face: Face) => Child} */
    const shown = (face) => die({ face, style: next.style, colour: next.colour });
    const count = field.dice.length > 1 ? `Or tap your own dice: ${so_far.length + 1} of ${field.dice.length}` : "Or tap your own die";
    const buttons = next.faces.map((face, index) =>
      button("bare", () => ask([...so_far, index + 1]), shown(face), field.chart[index] && make("small", field.chart[index])));
    return faces.replaceChildren(make("small", count), make("div.row", buttons));
  };
  if (field.dice.every((one) => one.faces.length <= 20)) ask([]);
  return [button("primary.wide", roll, "Roll"), faces];
}

/** @type {(prompt: Prompt, planning: boolean, give: Give, roll: () => void) => Child} */
function reply(prompt, planning, give, roll) {
  const { field } = prompt;
  if (ON_THE_MAP.includes(field.kind) && (field.kind !== "bearing" || field.origin)) return make("p.muted", "Tap the table.");
  switch (field.kind) {
    case "confirm":
      return button("primary.wide", () => give(true), planning ? `Propose: ${field.label}` : field.label);
    case "flag":
      return [button("wide", () => give(true), field.yes), button("wide", () => give(false), field.no)];
    case "pick":
      if (!field.cards) return field.options.map((one) => option(one, () => give(one.value)));
      return make("div.row", field.options.map((one) =>
        button("bare", () => give(one.value), card({ title: one.label, face_up: true, side: prompt.by }))));
    case "pick-many":
      return several(prompt, give);
    case "dice":
      return dice(field, give, roll);
    case "number":
      return typed(prompt, give, { type: "number", min: field.least, max: field.most });
    case "bearing":
      return typed(prompt, give, { type: "number", min: 0, max: 360 });
    case "text":
      return typed(prompt, give, { maxLength: field.most });
    default:
      return make("p.muted", "Fill this in at the umpire’s console.");
  }
}

/** @type {(seat: SeatFrame, send: (message: object) => void) => Child} */
export function promptPanel({ prompt, planning }, send) {
  return [
    make("h3", prompt.title),
    make("p.muted", prompt.text),
    reply(prompt, planning, (value) => send({ type: "answer", value }), () => send({ type: "roll" })),
    workings(prompt.workings),
    planning && button("wide", () => send({ type: "cancel" }), "Cancel"),
  ];
}

/** @type {(area: Point[], point: Point) => boolean} */
function holds(area, [x, y]) {
  /** @type {(a: Point, b: Point) => boolean} */
  const crosses = ([ax, ay], [bx, by]) => ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay);
  return area.filter((corner, index) => crosses(corner, area.at(index - 1))).length % 2 === 1;
}

// The answer that a tap on the table gives, or undefined.
/** @type {(prompt: Prompt, piece: string, point: Point) => unknown} */
export function tapAnswer({ field }, piece, point) {
  if (field.kind === "spot") return point;
  if (field.kind === "path") return [point];
  if (field.kind === "bearing" && field.origin) {
    return (Math.atan2(point[0] - field.origin[0], field.origin[1] - point[1]) * 180) / Math.PI;
  }
  if (field.kind !== "pick") return undefined;
  return field.options.find((one) => (piece && one.piece === piece) || holds(one.area, point))?.value;
}

/** @type {(prompt: Prompt) => boolean} */
export const onTheMap = (prompt) => ON_THE_MAP.includes(prompt.field.kind) || optionsOf(prompt).some((one) => one.area.length || one.piece);

/** @type {(prompt: Prompt) => Drawn[]} */
export function promptOverlays(prompt) {
  const { field, workings: { overlays } } = prompt;
  const areas = optionsOf(prompt).filter((one) => one.area.length && !one.why_not);
  const inCells = overlays.some((one) => one.kind === "area" && one.text && one.points.length === 6);
  const reaches = (field.kind === "spot" || field.kind === "path") && field.origin && field.reach && !inCells;
  /** @type {(kind: Drawn["kind"], points: Point[], radius?: number) => Drawn} */
  const lit = (kind, points, radius) => ({ kind, points, radius, tone: "info" });
  return [...overlays, ...(reaches ? [lit("ring", [field.origin], field.reach)] : []), ...areas.map((one) => lit("area", one.area))];
}
