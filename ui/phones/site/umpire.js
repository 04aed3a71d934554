// The umpire's own seat: the tally board, its sheets and the checklist. It shows the last two frames that the console sent.

import { connect } from "./link.js";
import { tableMap } from "./map.js";
import { button, chip, colours, die, make, press, refill, titled, tray, units, why } from "./parts.js";
import { draftOf, optionsOf, promptOverlays, tapAnswer, toggled } from "./prompt.js";
import { settle, settling } from "./taps.js";
import { tiles } from "./tiles.js";
import { actionSheet, checklist, figureSheet, refusalSheet, stepper } from "./umpire-sheet.js";

/** @import { Heard, MarkOffer, Offer, TableFrame, Token, UmpireFrame } from "frames" */
/** @import { Child } from "./parts.js" */
/** @import { Point } from "./svg.js" */

const FEW_FIGURES = 12;
/** @type {MarkOffer} */
const CARD = { id: "", title: "Counts", key: "", aimed: false };

/** @type {(id: string) => HTMLElement} */
const part = (id) => document.getElementById(id);
/** @type {TableFrame} */
let table = null;
/** @type {UmpireFrame} */
let own = null;
/** @type {UmpireFrame & Pick<TableFrame, "view" | "board">} The two as one. */
let frame = null;
/** @type {string} The id of the mark in hand. With none the board rests on the game's attack. */
let inHand = null;
/** @type {string[]} */
let firers = [];
let [looked, sheetFor, listing, scrolledTo, leading] = ["", "", false, 0, ""];
/** @type {(value: unknown) => void} */
let enter = null;

// The code is exchanged for this device's own secret before anything is shown.
while (!(await fetch("sit", { method: "POST" }).catch(() => false))) await new Promise((wake) => setTimeout(wake, 1000));

const link = connect({
  opened: () => link.say({ type: "focus", pieces: [looked] }),
  heard(heard) {
    if (heard.type === "table") {
      if (table && table.view.turn !== heard.view.turn) [inHand, firers] = [null, []];
      table = heard;
      Object.assign(colours, table.colours);
      units.centimetres = table.centimetres;
    } else if (heard.type === "umpire") own = heard;
    else return;
    if (!table || !own) return;
    const { view, board, tokens, overlays } = table;
    frame = { ...own, board, view: { ...view, prompt: own.prompt, offers: own.offers, scene: { ...view.scene, tokens, overlays } } };
    draw();
  },
  status(text, final) {
    Object.assign(part("link"), { hidden: !text, textContent: final ? "This seat has been ended, or its code was used already." : text });
    if (final) document.body.replaceChildren(part("link"));
  },
});

const map = tableMap(document.querySelector("svg"), { tapped: (token, point) => settling() || answerWith(token, point), grabs: () => false, dropped() {} });

/** @type {(type: string, more?: object) => void} */
function reply(type, more) {
  link.send({ type, ticket: frame.ticket, turn: frame.view.turn, seen: frame.notices.map((one) => one.id), ...more });
}

/** @type {(id: string) => Token} */
const tokenOf = (id) => frame.view.scene.tokens.find((one) => one.id === id);
const resting = () => (frame.view.marks[0]?.aimed && frame.view.turn ? frame.view.marks[0] : CARD);
const mark = () => [...frame.view.marks, CARD].find((one) => one.id === inHand) ?? resting();

/** @type {(token: Token, point?: Point) => void} */
function answerWith(token, point) {
  const { prompt } = frame.view;
  const value = prompt ? tapAnswer(prompt, token?.id, point) : undefined;
  if (value !== undefined) enter(prompt.field.kind === "pick-many" ? toggled(prompt, draftOf(frame.ticket), value) : value);
}

/** @type {(pieces: string[], target?: string) => void} */
function put(pieces, target = null) {
  const { id } = mark();
  reply("mark", { mark: id, pieces, target });
  if (target) part("board").scrollTop = scrolledTo;
  if (frame.once.includes(id)) [inHand, firers] = [null, []];
}

/** @type {(token: Token, firer: Token) => boolean} */
const isFoe = (token, firer) => token.side !== firer.side && !token.out && token.shape !== "marker" &&
  !frame.view.scene.teams.some((team) => [token, firer].every((one) => team.sides.includes(one.side ?? "")));

// While the board rests, a tap on a friend changes the firer.
/** @type {(tokens: Token[], squad: boolean) => void} */
function tapped(tokens, squad) {
  const [ids, [token], firer] = [tokens.map((one) => one.id), tokens, tokenOf(firers[0])];
  if (!token) return;
  if (frame.view.prompt) squad || answerWith(token);
  else if (mark() === CARD) lookAt(token.id);
  else if (!mark().aimed) put(ids);
  else if (firer && token.shape === "marker" && mark() === resting()) lookAt(token.id);
  else if (firer && !squad && !token.out && !firers.includes(token.id) && (mark() !== resting() || isFoe(token, firer))) put(firers, token.id);
  else aim(String(firers) === String(ids) ? [] : ids);
  draw();
}

// The board turns to the enemy while a target is wanted, and then comes back.
/** @type {(ids: string[]) => void} */
function aim(ids) {
  const board = part("board");
  if (!firers.length) scrolledTo = board.scrollTop;
  firers = ids;
  const enemy = ids.length && mark() === resting() && frame.view.scene.tokens.find((one) => one.group && one.side && isFoe(one, tokenOf(ids[0])));
  const squad = enemy && board.querySelector(`[data-tile="${CSS.escape(enemy.id)}"]`)?.parentElement;
  if (squad) {
    squad.scrollIntoView({ block: "nearest" });
    settle();
  }
}

/** @type {(id: string) => void} */
function lookAt(id) {
  looked = id;
  link.say({ type: "focus", pieces: [id] });
  draw();
}

function hint() {
  const { title, aimed } = mark();
  if (frame.view.prompt) return "Answer the sheet first.";
  if (mark() === CARD) return "Tap a figure for its counts and actions.";
  if (!aimed) return `${title}: tap figures or a squad.`;
  if (!firers.length) return `${title}: tap a figure or a squad, then the target.`;
  return `${title}: tap the target of ${firers.length > 1 ? `these ${firers.length}` : tokenOf(firers[0])?.name}.`;
}

function drawTop() {
  const { turn, last_turn, phase, side, sides, over, scene } = frame.view;
  const moment = over ? "Game over" : turn ? `Turn ${turn}${last_turn ? ` of ${last_turn}` : ""} · ${titled(phase)}` : "Deployment";
  const acting = sides.find((one) => one.id === side)?.name;
  const status = scene.status.filter((one) => !scene.counts.some(({ name, value }) => one.text === `${name} ${value}`));
  const counts = () => scene.counts.map((track) => stepper(track, (value) => reply("count", { piece: null, track: track.name, value })));
  refill(part("top"), [moment, acting, scene.status, scene.counts], () => [
    make("div", make("h1", moment), make("div.strip", acting && make("small", acting), status.map(chip))),
    counts(),
  ]);
  /** @type {(id: number) => void} */
  const dismiss = (id) => link.say({ type: "seen", seen: [id] });
  refill(part("notices"), frame.notices, () => frame.notices.map(({ id, text }) => button("notice", () => dismiss(id), make("span", text), make("small", "OK"))));
}

function drawBoard() {
  const { view, board, ticket } = frame;
  const { prompt, scene } = view;
  /** @type {(one: MarkOffer) => void} */
  const take = (one) => {
    inHand = one === mark() ? null : one.id;
    if (!mark().aimed) firers = [];
    draw();
  };
  /** @type {(one: MarkOffer) => Child} */
  const offered = (one) => press(button("", () => take([...frame.view.marks, CARD].find(({ id }) => id === one.id)), one.title), one === mark());
  refill(part("marks"), [view.marks, mark(), hint()], () => [make("div.row", [...view.marks, CARD].map(offered)), make("p.muted.line", hint())]);
  const picked = prompt ? [(frame.coming ?? prompt).about] : [looked, ...firers];
  const lit = prompt ? optionsOf(prompt).map((one) => one.piece) : [];
  const pointing = Boolean(prompt && board) && view.measuring !== "none" && ["spot", "path", "bearing"].includes(prompt.field.kind);
  document.body.classList.toggle("pointing", pointing);
  part("map").toggleAttribute("hidden", !pointing);
  if (pointing) map.draw({ view, board, picked: [prompt.actor], lit, shade: [], overlays: promptOverlays(prompt, draftOf(ticket)) });
  /** @type {(token: Token) => Token} */
  const grouped = (token) => ({
    ...token,
    group: view.sides.find((one) => one.id === token.group)?.name ?? token.group,
    tracks: token.tracks.filter((one) => one.most > 1 || one.style !== "hearts"),
  });
  /** @type {(token: Token) => number} The side whose go it is comes first. */
  const rank = ({ side }) => (side && side === view.side ? -1 : (view.sides.find((one) => one.id === side)?.index ?? view.sides.length));
  const listed = () => scene.tokens.filter((one) => !one.ghost).map(grouped).sort((a, b) => rank(a) - rank(b));
  /** @type {(members: Token[]) => void} */
  const squad = (members) => tapped(members.filter((one) => !one.out), true);
  part("board").classList.toggle("roomy", scene.tokens.filter((one) => one.group).length <= FEW_FIGURES);
  refill(part("board"), [scene.tokens, picked, lit, view.side], () => tiles(listed(), { picked, lit, tap: (token) => tapped([token], false), squad }));
  if (view.side === leading) return;
  [leading, scrolledTo, part("board").scrollTop] = [view.side, 0, 0];
  settle();
}

function drawSheet() {
  const { view, refusal, ticket } = frame;
  const token = tokenOf(looked);
  const scrolled = part("sheet").querySelector(".found")?.scrollTop;
  const changed = refill(part("sheet"), refusal ?? (view.prompt ? [ticket, view.prompt, frame.tasks] : token && [token, view.offers]) ?? null, () => {
    if (refusal) return refusalSheet(refusal, reply);
    if (!view.prompt) return token && figureSheet(token, view.offers, reply, () => lookAt(""));
    const made = actionSheet(frame, reply, drawBoard);
    enter = made.enter;
    return made.sheet;
  });
  document.body.classList.toggle("asking", Boolean(refusal || view.prompt));
  document.body.classList.toggle("sheet-up", Boolean(refusal || view.prompt || token));
  if (!changed) return;
  if (ticket !== sheetFor) listing = false;
  sheetFor = ticket;
  settle();
  part("sheet").querySelector(".found")?.scrollTo(0, scrolled ?? 0);
  if (!frame.coming) part("sheet").querySelector(".current")?.scrollIntoView({ block: "nearest" });
}

/** @type {(offer: Offer) => void} */
const start = ({ action, actor }) => reply("act", { action, actor });

function drawRest() {
  const { view, tasks, undo, redo } = frame;
  const primaries = view.offers.filter((one) => one.primary);
  const primary = primaries.find((one) => !one.why_not) ?? primaries[0];
  const others = view.offers.filter((one) => !one.piece && !one.why_not && one !== primary);
  const due = tasks.filter((one) => !one.ticked).length;
  refill(part("rest"), [tasks, others, redo, view.scene.trays, view.verdict, Boolean(view.prompt)], () => [
    make("h2", "On the real table"),
    checklist(tasks, reply) || make("p.muted", "Nothing to do."),
    !view.prompt && [make("h2", "The game"), view.over && make("p.muted", view.verdict)],
    make("div.deeds", others.map((one) => button("", () => start(one), one.title)), redo && button("", () => reply("redo"), "Redo")),
    view.scene.trays.map(tray),
  ]);
  const list = () => {
    listing = !listing;
    draw();
  };
  document.body.classList.toggle("listing", listing);
  refill(part("foot"), [undo, due, listing, primary, view.over], () => [
    Object.assign(button("", () => reply("undo"), "Undo"), { disabled: !undo, title: undo }),
    press(button(`list.${due ? "due" : ""}`, list, due ? `To do · ${due}` : "More"), listing),
    Object.assign(button("primary", () => start(primary), primary ? `${primary.title} ›` : view.over ? "Game over" : "Action in progress"), { disabled: !primary }),
  ]);
}

/** @type {(all: Heard[]) => Child} */
function lastResult([last]) {
  if (!last) return null;
  const { entry, dice, ears, broken } = last;
  const words = make(entry.text.length > 90 ? "p.headline.long" : "p.headline", entry.text);
  const under = make("div.row", ears && chip({ text: ears, tone: "secret", on_table: false, reminder: false, routine: false }), dice.map(die), why(entry));
  return make(`div.result.${broken.length ? "broken" : ears ? "secret" : ""}`, words, broken.map((line) => make("p.warn", line)), under);
}

function draw() {
  drawTop();
  drawSheet();
  drawBoard();
  drawRest();
  refill(part("result"), frame.results, () => lastResult(frame.results));
}
