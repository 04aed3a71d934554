// The umpire's open action as one sheet: what has been found above, and the answer under his thumb.

import { orderButtons } from "./orders.js";
import { button, make, named, press, sheet } from "./parts.js";
import { draftOf, isWhole, promptPanel } from "./prompt.js";
import { workings } from "./workings.js";

/** @import { Job, Offer, Prompt, NotAllowed, Token, Track, UmpireFrame, View, Workings } from "frames" */
/** @import { Child } from "./parts.js" */
/** @typedef {(type: string, more?: object) => void} Reply */

const RUN_MS = 1000;

/** @type {Workings} */
const NOTHING_FOUND = { rows: [], odds: [], overlays: [], said: [], rolls: [], grid: [], broken: [], title: "", new: [] };

/** @type {(found: Workings, current: string, reply: Reply) => HTMLElement} */
function findings(found, current, reply) {
  const shown = found.grid.length ? { ...found, said: [] } : found;
  const made = make("div.found", found.broken.map((line) => make("p.warn", line)), workings(shown, (key, value) => reply("overrule", { key, value })));
  const rows = made.querySelectorAll(":scope > .entry");
  found.grid.forEach((row, index) => {
    named(/** @type {HTMLElement} */ (rows[index]), `Row of ${row.title}`).classList.toggle("current", row.about === current);
    for (const name of rows[index].querySelectorAll(".finding > small")) if (name.textContent === row.title) name.remove();
  });
  return made;
}

/** @type {(title: string, words: string, close: () => void) => Child} */
const heading = (title, words, close) => make("div.spread.heading", make("h3", title), button("link", close, words));

/** @type {(tasks: Job[], reply: Reply) => Child} */
export function checklist(tasks, reply) {
  /** @type {(task: Job) => Child} */
  const line = ({ text, keys, ticked, secret }) => press(button(`wide.${secret ? "secret" : ""}`, () => reply("tick", { keys, done: !ticked }), text), ticked);
  const due = tasks.filter((one) => !one.ticked);
  const all = due.length > 1 && button("link", () => reply("tick", { keys: due.flatMap((one) => one.keys), done: true }), "All done");
  return tasks.length > 0 && make("div.ticks.tasks", tasks.map(line), all);
}

const lastFace = { place: -1, at: 0 };

// Dice are read off quickly. Another face than the last is no double tap, so it need not wait for the page to settle.
/** @type {(panel: HTMLElement) => void} */
function allowAnotherFace(panel) {
  const faces = () => [...panel.querySelectorAll(".faces button")];
  const inARun = lastFace.place >= 0 && Date.now() - lastFace.at < RUN_MS;
  for (const [place, face] of faces().entries()) face.classList.toggle("at-once", inARun && place !== lastFace.place);
  /** @type {(event: Event) => unknown} */
  const note = (event) => Object.assign(lastFace, { place: faces().findIndex((one) => event.composedPath().includes(one)), at: Date.now() });
  panel.addEventListener("click", note, { capture: true });
}

// The results and the dice that would follow are both here, and the last die of a roll gives it.
/** @type {(frame: UmpireFrame & {view: View}, reply: Reply, marked: () => void) => {sheet: Child, enter(value: unknown): void}} */
export function actionSheet({ view: { prompt, sides }, coming, ticket, reactions, tasks }, reply, marked) {
  const asked = coming ?? prompt;
  const { field } = asked;
  /** @type {(value: unknown) => void} */
  const give = (value) => reply(coming ? "roll-ahead" : "answer", { value });
  const results = coming && prompt.field.kind === "confirm" ? prompt.field.results : [];
  const reaction = reactions.find((one) => prompt.by && one.id === prompt.reaction);
  const title = prompt.workings.title || prompt.title;
  const who = sides.find((one) => one.id === asked.by && !asked.title.startsWith(one.name));
  const question = asked.title === title ? "" : `${who ? `${who.name} · ` : ""}${asked.title}`;
  const failing = field.kind === "dice" && field.by_failures ? field.dice.length : 0;
  const did = failing ? "failed" : "succeeded";
  /** @type {(count: number) => Child} */
  const counted = (count) => named(button("pill", () => give({ count: failing ? failing - count : count }), count), `${count} ${did}`);
  const counts = field.kind === "dice" && field.tally && [...field.dice.keys(), field.dice.length].map(counted);
  const { panel, enter } = promptPanel({ ...asked, title: question, workings: NOTHING_FOUND }, ticket, {
    answer: give,
    roll: () => reply(coming ? "roll-ahead" : "roll"),
    back: () => reply("back"),
    changed: () => (field.kind === "dice" && isWhole(field, draftOf(ticket) ?? []) ? give(draftOf(ticket)) : marked()),
    more: counts && make("div.row", make("small", `Or how many ${did}`), counts),
    pinned: reaction && orderButtons({ reaction, standing: "ask", within: null }, (_, value) => reply("order", { value })),
  });
  allowAnotherFace(panel);
  const known = results.map((one) => button("", () => reply("answer", { value: { result: one.value } }), one.label));
  const rest = field.kind === "dice" && button("link", () => reply("roll-the-rest"), "Roll the rest");
  const head = make("div.spread.heading", make("h3", title), rest, button("link", () => reply("cancel"), "Cancel"));
  const found = findings(prompt.workings, asked.about, reply);
  const pressing = !prompt.workings.grid.length && checklist(tasks.filter((one) => one.pressing), reply);
  if (pressing) found.prepend(/** @type {HTMLElement} */ (pressing));
  return { sheet: [head, found, known.length > 0 && make("div.deeds.known", known), panel], enter };
}

/** @type {(refused: NotAllowed, reply: Reply) => Child} */
export function refusalSheet({ reason, allowable, workings: found }, reply) {
  const allow = allowable && button("wide.centred", () => reply("allow"), "Allow anyway");
  return [heading("Not allowed", "Close", () => reply("dismiss")), findings(found, null, reply), make("div.refusal", make("p.bad", reason), allow)];
}

/** @type {(track: Track, set: (value: number) => void) => Child} */
export function stepper({ name, value, most }, set) {
  /** @type {(sign: string, words: string, to: number) => Child} */
  const step = (sign, words, to) => Object.assign(named(button("pill", () => set(to), sign), `${name}: ${words}`), { disabled: to < 0 || (most > 0 && to > most) });
  return make("span.stepper", step("−", "one less", value - 1), make("b", `${name} ${value}`), step("+", "one more", value + 1));
}

/** @type {(token: Token, offers: Offer[], reply: Reply, close: () => void) => Child} */
export function figureSheet(token, offers, reply, close) {
  /** @type {(track: Track) => Child} */
  const count = (track) => stepper(track, (value) => reply("count", { piece: token.id, track: track.name, value }));
  const deeds = offers.filter((one) => one.actor === token.id && !one.why_not).map((one) => button("", () => reply("act", { action: one.action, actor: one.actor }), one.title));
  return [heading(token.name, "Close", close), make("div.found", make("div.row", token.tracks.filter((one) => one.action).map(count)), make("div.deeds", deeds), sheet(token))];
}
