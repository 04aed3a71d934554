// The words of a View as elements. Text only ever goes in as text nodes, never as markup.

/** @import { Card, Chip, Entry, Fact, Result, Rolled, Sheet, Shown, Token, Track, Tray } from "frames" */
/** @typedef {Node | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

/** @type {Record<string, string>} */
const DIE_COLOURS = { red: "#f0736b", yellow: "#f4d35e", blue: "#6cb2f5", green: "#6fd39b" };
/** @type {Partial<Record<Track["style"], string>>} */
const MARKS = { pips: "●", boxes: "■", hearts: "♥", bullets: "▮", stars: "★" };
const CENTIMETRES = 2.54;

export const units = { centimetres: false };
/** @type {(unit: string) => [string, number]} The unit that is shown for one of the game's, and how many of it that makes. */
export const shownUnit = (unit) => (unit === "″" && units.centimetres ? ["cm", CENTIMETRES] : [unit, 1]);
/** @type {(value: number) => number} */
export const tenths = (value) => Math.round(value * 10) / 10;
/** @type {(text: string) => string} */
export const inUnits = (text) =>
  units.centimetres ? text.replace(/(\d+(?:\.\d+)?)″/g, (_, inches) => `${tenths(inches * CENTIMETRES)} cm`) : text;

/** @type {Record<string, string>} */
export const colours = {};
/** @type {(tone: Chip["tone"]) => string} */
export const toneOf = (tone) => `var(--${tone})`;
/** @type {(side: string) => string} */
export const sideColour = (side) => (Object.hasOwn(colours, side) ? colours[side] : "#9aa3b1");
/** @type {(id: string) => string} */
export const titled = (id) => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");
/** @type {(children: any[]) => (Node | string)[]} */
const present = (children) =>
  children.flat(Infinity).filter((child) => child || child === 0).map((child) => (typeof child === "string" ? inUnits(child) : child));

/** @type {(name: string, ...children: Children) => HTMLElement} */
export function make(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  element.append(...present(children));
  return element;
}

/** @type {(element: Element, ...children: Children) => void} */
export function fill(element, ...children) {
  element.replaceChildren(...present(children));
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

// A button that is replaced under a finger loses the tap, so a part is drawn again only when its `sources` change.
/** @type {(element: Element, sources: unknown, draw: () => Child) => boolean} */
export function refill(element, sources, draw) {
  const now = JSON.stringify([sources, units]);
  if (drawnFrom.get(element) === now) return false;
  drawnFrom.set(element, now);
  fill(element, draw());
  return true;
}

/** @type {(element: HTMLElement, colour: string) => HTMLElement} */
export function toned(element, colour) {
  if (colour) element.style.setProperty("--tone", colour);
  return element;
}

/** @type {(classes: string, onclick: () => void, ...children: Children) => HTMLElement} */
export function button(classes, onclick, ...children) {
  return Object.assign(make(`button.${classes}`, ...children), { onclick });
}

/** @type {(element: HTMLElement, on: boolean) => HTMLElement} */
export function press(element, on) {
  element.setAttribute("aria-pressed", String(on));
  return element;
}

/** @type {(element: HTMLElement, name: string) => HTMLElement} */
export function named(element, name) {
  element.setAttribute("aria-label", name);
  return element;
}

/** @type {(one: Chip) => Child} */
export const chip = (one) => toned(make("span.chip", one.text), toneOf(one.tone));

/** @type {(one: Shown) => Child} */
export function die({ face, style, colour }) {
  /** @type {(name: string) => number} */
  const count = (name) => face.symbols.find(([symbol]) => symbol === name)?.[1] ?? 0;
  const symbols = "♥\ufe0e".repeat(count("heart")) + "▮".repeat(count("bullet"));
  const numbered = !face.label || (style === "symbols" && /^\d/.test(face.label));
  const text = numbered ? `${face.value}${style === "bearing" ? "°" : ""}` : titled(face.label);
  const tone = style !== "symbols" && Object.hasOwn(colours, colour) ? colours[colour] : DIE_COLOURS[colour];
  return toned(make("span.die", text, symbols && make("small", symbols)), tone);
}

/** @type {(one: Pick<Card, "title" | "face_up" | "side"> & Partial<Card>) => Child} */
export function card(one) {
  const element = make(`span.card.${one.face_up ? "" : "down"}.${one.spent ? "spent" : ""}`, one.title);
  return toned(element, one.tone && one.tone !== "plain" ? toneOf(one.tone) : sideColour(one.side));
}

/** @type {(one: Tray) => Child} */
export const tray = (one) => make("div.row", make("small", one.title), one.cards.map(card), one.dice.map(die));
/** @type {(all: Rolled[]) => Child} */
export const rolls = (all) => all.length > 0 && make("div.row", all.map((roll) => roll.dice.map(die)));

/** @type {(one: Track) => Child} */
export function pips({ name, value, most, tone, style }) {
  const mark = most <= 12 && value >= 0 && value <= most && MARKS[style] && `${MARKS[style]}\ufe0e`;
  const shown = mark ? [mark.repeat(value), make("i", mark.repeat(most - value))] : `${value}${most ? `/${most}` : ""}`;
  return Object.assign(toned(make("span.track", shown), toneOf(tone)), { title: `${name} ${value}` });
}

/** @type {(one: Track) => Child} */
export const track = (one) => make("span", make("small", `${one.name} `), pips(one));

/** @type {(one: Sheet) => Child} */
export function grid({ title, columns, rows }) {
  /** @type {(cells: string[], tag: string) => Child} */
  const line = (cells, tag) => make("tr", cells.map((cell) => make(tag, cell)));
  return [make("h2", title), make("table", line(columns, "th"), rows.map((cells) => line(cells, "td")))];
}

/** @type {(token: Token) => HTMLElement} */
export function sheet(token) {
  return make(
    `div.sheet.${token.out ? "out" : ""}`,
    make("div.spread", make("h3", token.name), make("small", token.player || token.detail)),
    make("div.row", token.chips.map(chip)),
    make("div.row", token.stats.map((stat) => make("span.stat", make("small", stat.name), stat.value))),
    make("div.row", token.tracks.map(track)),
    token.notes.map((note) => make("p.muted", note)),
    token.sheets.map(grid),
  );
}

const unfolded = new Set();

// What has been unfolded stays so when the page is drawn again.
/** @type {(line: Entry) => Child} */
export function why({ step, text, why: facts, rolls: thrown }) {
  if (!facts.length && !thrown.length) return null;
  const key = `${step}/${text}`;
  /** @type {(one: Fact) => Child} */
  const fact = ({ name, value, note }) =>
    value ? [make("div.spread", make("span", name), make("b", value)), note && make("small", note)] : make("p", name, note && `: ${note}`);
  /** @type {(one: Rolled) => Child} */
  const roll = (one) => make("div.spread", make("span", one.title, one.need && ` · ${one.need}`), make("span.row", one.dice.map(die), one.count));
  const details = Object.assign(make("details", make("summary", "Why?"), facts.map(fact), thrown.map(roll)), { open: unfolded.has(key) });
  details.ontoggle = () => (details.open ? unfolded.add(key) : unfolded.delete(key));
  return details;
}

/** @type {(line: Entry) => Child} */
export function entry(line) {
  const when = line.turn ? `${line.turn} · ${titled(line.phase)}` : titled(line.phase);
  return make("div.entry", make("small", when), make("p", line.text), rolls(line.rolls), why(line));
}

// The first in large type, with its dice. One that has a story is told whole, from its beginning.
/** @type {(all: Result[], earlier: Result[]) => Child} */
export function results([first, ...rest], earlier) {
  if (!first) return null;
  /** @type {(one: Result) => Child} */
  const passage = ({ entry, dice }) => [make(entry.text.length > 90 ? "p.headline.long" : "p.headline", entry.text), make("div.row", dice.map(die), why(entry))];
  const since = rest.map((one) => make("p.muted.line", `Since then: ${one.entry.text}`));
  return make(earlier.length ? "div.result.story" : "div.result", [...earlier, first].map(passage), since);
}
