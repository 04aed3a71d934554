// One seat's page. It shows the last frame of each kind that the console sent, and keeps no game state of its own.

import { cameraOf } from "./camera.js";
import { countdown } from "./countdown.js";
import { dock, figuresOf, takers, reportButton } from "./dock.js";
import { keep, newId, recall } from "./kept.js";
import { connect } from "./link.js";
import { tableMap } from "./map.js";
import { orderButtons, orderCard } from "./orders.js";
import { button, chip, colours, entry, grid, make, press, refill, results, sheet, sideColour, titled, toned, toneOf, units } from "./parts.js";
import { bearing, draftOf, onTheMap, optionsOf, promptOverlays, promptPanel, tapAnswer, toggled } from "./prompt.js";
import { beWary, settle, settleButtons, settling } from "./taps.js";
import { tiles } from "./tiles.js";

/** @import { Deed, Extent, Notice, Overlay, SeatFrame, Token, View } from "frames" */
/** @import { Point } from "./svg.js" */

/** @type {(id: string) => HTMLElement} */
const part = (id) => document.getElementById(id);
const noteBox = document.querySelector("textarea");
/** @type {HTMLElement[]} */
const tabs = [...document.querySelectorAll("nav [data-tab]")].map((tab) => /** @type {HTMLElement} */ (tab));
/** @type {{view: View, board: Extent, seat: SeatFrame, shade: Overlay[]}} */
const now = { view: null, board: null, seat: null, shade: [] };
/** @type {string[]} */
let picked = recall("picked", []);
let [tab, inHand, looked, cued, pickedAt, dockedAt] = ["table", "", "", "", "", ""];
/** @type {(value: unknown) => void} Marks an answer to the prompt without giving it. */
let enter = null;
/** @type {() => void} A touch on the table that came before the picked figure's deeds did. */
let early = null;
/** @type {Set<string>} */
const dismissed = new Set();
const SLIP_MS = 12000;
let fading = 0;

const link = connect({
  opened() {
    now.shade = [];
    link.say({ type: "focus", pieces: picked });
  },
  heard(frame) {
    if (frame.type === "seat") now.seat = frame;
    else if (frame.type === "shade") now.shade = frame.overlays;
    else if (frame.type === "table") {
      const { view, tokens, overlays, log } = frame;
      camera.hear(now.view, tokens, view.turn);
      Object.assign(now, { board: frame.board, view: { ...view, log, scene: { ...view.scene, tokens, overlays } } });
      Object.assign(colours, frame.colours);
      units.centimetres = frame.centimetres;
    } else return;
    draw();
    const touch = early;
    if (!touch || !heardPick()) return;
    early = null;
    if (!now.seat.prompt) touch();
  },
  status(text, final) {
    Object.assign(part("link"), { hidden: !text, textContent: text });
    if (final) document.body.replaceChildren(part("link"), ...(now.view?.over ? [make("p.row", reportButton())] : []));
  },
});

const map = tableMap(document.querySelector("svg"), {
  tapped: (token, point) => settling() || tapped(token, point),
  grabs(token) {
    if (!isMine(token) || (now.seat.prompt && !checking())) return false;
    if (!picked.includes(token.id)) pick([token]);
    return now.seat.cue.yours || takers(deeds(), "path", inHand).length > 0;
  },
  dropped,
});

/** @type {(token: Token, point: Point) => void} */
function dropped(token, point) {
  early = heardPick() ? null : () => dropped(token, point);
  const deed = takers(deeds(), "path", inHand)[0] ?? deeds().find((one) => one.given === "path");
  const [[lead], [dragged]] = [placesOf([deed?.actor]), placesOf([token.id])];
  if (lead && picked.includes(token.id)) start(deed, [[point[0] + lead[0] - dragged[0], point[1] + lead[1] - dragged[1]]]);
}

/** @type {(id: string) => Token} */
const tokenOf = (id) => now.view.scene.tokens.find((one) => one.id === id);
/** @type {(ids: string[]) => Point[]} */
const placesOf = (ids) => ids.map(tokenOf).map((one) => one?.at ?? tokenOf(one?.carrier)?.at).filter(Boolean);
const camera = cameraOf(map, placesOf);
/** @type {(token: Token) => boolean} */
const isMine = (token) => figuresOf(now.seat, now.view).includes(tokenOf(token.id));
const mapped = () => Boolean(now.board) && now.view.measuring !== "none";
const checking = () => now.seat.planning && now.seat.prompt.name === "check";
// Until the console has heard what is picked, the deeds are still those of the figure before.
const heardPick = () => String(now.seat.picked) === String(picked);
const deeds = () => now.seat.deeds.filter((one) => !one.piece || heardPick());
const standing = () => JSON.stringify([now.seat.moment, now.seat.cue, now.seat.results]);
/** @type {(one: Notice) => string} */
const nameOf = (one) => `${one.id} ${one.text}`;

// Going on clears an acceptance, or what was wrong with the last tap. Any other verdict has to be tapped.
/** @type {(message: object) => void} */
function send(message) {
  looked = "";
  const seen = now.seat.notices.filter((one) => one.page || one.tone === "good" || dismissed.has(nameOf(one)));
  link.send({ ...message, seen: seen.map((one) => one.id) });
  draw();
}

/** @type {(deed: Deed, given?: unknown) => void} */
function start({ id, actor }, given) {
  const what = actor ? { type: "act", action: id, actor } : { type: "mark", mark: id };
  if (given === undefined || typeof given === "string") inHand = "";
  send({ ...what, given, pieces: picked, moment: now.seat.moment });
}

/** @type {(deed: Deed) => void} */
function take(deed) {
  if (deed.targets.length === 1) return start(deed, deed.targets[0]);
  inHand = deed.id;
  settle();
  showTab(mapped() || tab !== "forces" ? "table" : tab);
  return map.include(placesOf([...picked, ...deed.targets]));
}

/** @type {(tokens: Token[]) => void} */
function pick(tokens) {
  [picked, inHand, looked, early] = [keep("picked", tokens.map((one) => one.id)), "", "", null];
  pickedAt = standing();
  part("result").querySelector("details[open]")?.removeAttribute("open");
  link.say({ type: "focus", pieces: picked });
  draw();
  map.include(placesOf(picked));
}

/** @type {(token: Token) => void} */
function pickOrDrop(token) {
  const others = picked.includes(token.id) ? picked.filter((id) => id !== token.id).map(tokenOf).filter(Boolean) : [];
  pick(others.length ? others : [token]);
}

/** @type {(token: Token, point?: Point) => void} */
function tapped(token, point) {
  const { prompt, ticket, planning } = now.seat;
  if (prompt && !checking()) {
    const value = tapAnswer(prompt, token?.id, point && prompt.field.kind === "spot" && token?.at ? token.at : point);
    if (value === undefined) lookAt(token);
    else if (prompt.field.kind === "pick-many") enter(toggled(prompt, draftOf(ticket), value));
    else if (planning) send({ type: "answer", ticket, value });
    else enter(value);
    return;
  }
  if (picked.length && !heardPick() && !(token && isMine(token))) {
    early = () => tapped(token, point);
    return;
  }
  const held = deeds().find((one) => one.id === inHand && !one.why_not);
  const aimed = token && takers(deeds(), "target", inHand).find((one) => one.targets.includes(token.id));
  const [moving] = takers(deeds(), "path", inHand);
  if (point && held?.given === "facing") start(held, bearing(placesOf(picked)[0] ?? point, point));
  else if (point && held?.given === "path") start(held, [token?.at && now.board.hexes ? token.at : point]);
  else if (aimed && (aimed === held || !isMine(token))) start(aimed, token.id);
  else if (token && isMine(token)) pickOrDrop(token);
  else if (!token && moving && !looked) start(moving, [point]);
  else lookAt(token);
}

/** @type {(token: Token) => void} */
function lookAt(token) {
  looked = token?.id ?? "";
  settle();
  draw();
}

/** @type {(name: string) => void} */
function showTab(name) {
  tab = name;
  for (const one of tabs) {
    press(one, one.dataset.tab === name);
    part(one.dataset.tab).hidden = one.dataset.tab !== name;
  }
  draw();
}

function centre() {
  const own = figuresOf(now.seat, now.view).filter((one) => !one.out).map((one) => one.id);
  camera.centre(picked.length ? picked : own);
}

// When a go comes round, the phone buzzes and turns to the figure that is to act.
/** @type {(view: View, seat: SeatFrame) => void} */
function follow(view, seat) {
  const [was, figures] = [cued, figuresOf(seat, view)];
  cued = seat.prompt && !seat.planning ? seat.ticket : seat.cue.yours ? seat.moment : "waiting";
  const due = figures.filter((one) => one.ready && !one.out);
  const fresh = cued !== was && cued !== "waiting";
  if (fresh && was && (was === "waiting" || (seat.prompt && !seat.prompt.follows))) navigator.vibrate?.([120, 60, 120]);
  const candidates = figures.length === 1 ? figures : fresh && (seat.pieces.length || due.length === 1) ? due : [];
  if (candidates.length && !candidates.some((one) => picked.includes(one.id))) pick(candidates.slice(0, 1));
  else if (seat.cue.yours && isSpent(seat, due)) pick(seat.pieces.length || due.length === 1 ? due.slice(0, 1) : []);
  if (!was || (fresh && was === "waiting" && !seat.prompt)) centre();
}

// Nothing is left for those who are picked, while others are `due`. One that was picked to see why stays picked.
/** @type {(seat: SeatFrame, due: Token[]) => boolean} */
function isSpent(seat, due) {
  if (!picked.length || !due.length || !heardPick() || seat.prompt || seat.sent.length || pickedAt === standing()) return false;
  return !due.some((one) => picked.includes(one.id)) && !seat.deeds.some((one) => one.piece && !one.why_not);
}

/** @type {(view: View, seat: SeatFrame) => void} */
function drawTop(view, { cue, name }) {
  const turn = view.turn ? `Turn ${view.turn}${view.last_turn ? ` of ${view.last_turn}` : ""} · ${titled(view.phase)}` : "Deployment";
  document.title = `${cue.text} · ${name}`;
  toned(part("top"), sideColour(view.audience)).classList.toggle("yours", cue.yours);
  refill(part("top"), [cue, name, turn, view.scene.status], () => [
    make("div.spread", make("h1", cue.text), make("b", name)),
    make("div.strip", make("small", turn), view.scene.status.map(chip)),
  ]);
}

/** @type {(seat: SeatFrame) => void} */
function drawNotices(seat) {
  for (const name of dismissed) if (!seat.notices.map(nameOf).includes(name)) dismissed.delete(name);
  const unseen = seat.notices.filter((one) => !dismissed.has(nameOf(one)));
  /** @type {(one: Notice) => void} */
  const dismiss = (one) => {
    dismissed.add(nameOf(one));
    link.say({ type: "seen", seen: [one.id] });
    settle();
    draw();
  };
  const signs = { good: "✓", bad: "✕" };
  /** @type {(one: Notice) => HTMLElement} */
  const notice = (one) => button(`notice.${one.tone}`, () => dismiss(one), make("b", signs[/** @type {"good"} */ (one.tone)] ?? "!"), make("span", one.text), make("small", "OK"));
  if (refill(part("notices"), unseen, () => unseen.slice(-3).map((one) => toned(notice(one), toneOf(one.tone))))) {
    // What was wrong with a tap goes by itself. A verdict stays.
    clearTimeout(fading);
    fading = setTimeout(() => {
      for (const one of unseen.filter(({ page }) => page && !document.hidden)) dismiss(one);
    }, SLIP_MS);
  }
  const token = tokenOf(looked);
  refill(part("looked"), token ?? null, () => token && Object.assign(sheet(token), { onclick: () => lookAt(null) }));
}

/** @type {(reaction: string, standing: string, within?: number | string) => void} */
const order = (reaction, standing, within) => send({ type: "order", reaction, standing, within });

/** @type {(view: View, seat: SeatFrame) => boolean} Whether it is a new question. */
function drawPrompt(view, { prompt, ticket, planning, back, orders, trusted, countdown: seconds }) {
  /** @type {(type: string, more?: object) => void} */
  const reply = (type, more) => send({ type, ticket, ...more });
  const given = orders.find((one) => one.reaction.id === prompt?.reaction);
  const [title, scrolled] = [part("prompt").querySelector("h3")?.textContent, part("prompt").querySelector(".body")?.scrollTop];
  // Ticks that make no attack have no odds, but it is still the same question.
  if (prompt?.workings.odds.length) keep("weighing", ticket);
  const weighing = Boolean(prompt) && recall("weighing", "") === ticket;
  const cancel = () => {
    beWary();
    reply("cancel");
  };
  part("prompt").hidden = !prompt;
  part("dock").hidden = Boolean(prompt);
  const changed = refill(part("prompt"), [ticket, prompt, back, seconds], () => {
    if (!prompt) return null;
    const made = promptPanel(prompt, ticket, {
      answer: (value) => reply("answer", { value }),
      roll: () => reply("roll"),
      overrule: planning && trusted && view.measuring !== "map" ? (key, value) => reply("overrule", { key, value }) : null,
      back: back ? () => reply("back") : null,
      cancel: planning ? cancel : null,
      tick: weighing && prompt.field.kind === "pick-many" ? (pieces) => reply("tick", { pieces }) : null,
      changed: draw,
      pinned: [seconds > 0 && countdown(ticket, seconds, () => reply("more-time")), given && orderButtons(given, order)],
    });
    enter = made.enter;
    return made.panel;
  });
  if (changed && prompt && part("prompt").querySelector("h3").textContent === title) part("prompt").querySelector(".body").scrollTop = scrolled;
  document.body.classList.toggle("asking", Boolean(prompt));
  document.body.classList.toggle("sheet-up", Boolean(prompt) && !onTheMap(prompt) && !(checking() && mapped()));
  document.body.classList.toggle("reacting", Boolean(prompt?.reaction));
  document.body.classList.toggle("weighing", weighing);
  document.body.classList.toggle("unmapped", !mapped());
  if (changed) settle();
  return changed && Boolean(prompt);
}

/** @type {(view: View, seat: SeatFrame) => void} */
function drawDock(view, seat) {
  const shown = { ...seat, picked, deeds: deeds() };
  const hands = { start, take, pick, takeBack: (/** @type {string} */ summary) => send({ type: "take-back", summary }) };
  const { hint, trays } = view.scene;
  const sources = [shown.deeds, seat.sent, seat.cue.yours, picked, inHand, figuresOf(seat, view), view.verdict, trays];
  const before = part("dock").querySelectorAll("button");
  const scrolled = part("dock").querySelector(".body")?.scrollTop ?? 0;
  const [strip, hinted] = [part("dock").querySelector(".strip")?.scrollLeft, shown.deeds.some((one) => one.piece && !one.why_not) || hint];
  if (!refill(part("dock"), [sources, hinted], () => dock(view, shown, inHand, Boolean(now.board?.hexes), hands))) return;
  part("dock").querySelector(".strip")?.scrollTo(seat.moment === dockedAt ? (strip ?? 0) : 0, 0);
  dockedAt = seat.moment;
  part("dock").querySelector(".strip [aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  /** @type {(buttons: NodeListOf<HTMLElement>) => string} */
  const words = (buttons) => [...buttons].map((one) => one.textContent).join();
  const same = words(before) === words(part("dock").querySelectorAll("button"));
  part("dock").querySelector(".body").scrollTop = same ? scrolled : 0;
  if (!same) settleButtons();
}

/** @type {(view: View, seat: SeatFrame, lit: string[]) => void} */
function drawTab(view, seat, lit) {
  const { tokens, sheets } = view.scene;
  /** @type {(token: Token) => number} */
  const rank = (token) => (isMine(token) ? 0 : token.side === view.audience ? 2 : 1);
  const listed = () => [...tokens].sort((a, b) => rank(a) - rank(b));
  /** @type {(members: Token[]) => void} */
  const squad = (members) => {
    const own = members.filter((one) => isMine(one) && !one.out);
    if (own.length && !seat.prompt) pick(own);
  };
  const board = () => tiles(listed(), { picked, lit, tap: tapped, squad });
  const briefing = view.sides.find((side) => side.id === view.audience).briefing;
  const parts = {
    table: () => mapped() || refill(part("board"), [tokens, picked, lit], board),
    forces: () => refill(part("forces"), [tokens, picked, lit, sheets], () => [mapped() ? board() : listed().filter((one) => one.group).map(sheet), sheets.map(grid)]),
    log: () => refill(part("log"), [view.log, seat.more], () => [[...view.log].reverse().map(entry), seat.more && button("wide", () => link.say({ type: "log" }), "Earlier")]),
    orders: () => refill(part("orders"), [seat.orders, view.measuring], () => seat.orders.map((one) => orderCard(one, view.measuring === "map", order))),
    notes: () => refill(part("about"), [view.summary, briefing], () => [make("h2", `${view.title} · ${view.game}`), make("p", view.summary), briefing && [make("h2", "Your briefing"), make("p", briefing)]]),
  };
  parts[/** @type {keyof parts} */ (tab)]();
}

function draw() {
  const { view, board, seat } = now;
  if (!view || !seat) return;
  const { prompt } = seat;
  document.body.dataset.tab = tab;
  for (const id of ["map", "lens"]) part(id).toggleAttribute("hidden", !mapped());
  part("board").hidden = mapped();
  tabs.find((one) => one.dataset.tab === "orders").hidden = !seat.orders.length;
  document.body.classList.toggle("watching", !(seat.cue.yours || prompt || seat.sent.length || picked.length || view.over));
  // Until the action ends, the counts and the result are older than what its player has seen of it.
  document.body.classList.toggle("behind", !mapped() && !prompt && seat.sent.some((one) => !one.recallable));
  drawTop(view, seat);
  drawNotices(seat);
  const asks = drawPrompt(view, seat);
  drawDock(view, seat);
  part("result").classList.toggle("brief", seat.cue.yours && !seat.own_result);
  const undone = () => seat.taken_back && make("p.undone", `Taken back: ${seat.taken_back}`);
  const told = refill(part("result"), [seat.results, seat.earlier, seat.taken_back], () => [undone(), results(seat.results, seat.earlier)]);
  const offered = prompt && !checking() ? optionsOf(prompt).filter((one) => !one.why_not).map((one) => one.piece) : null;
  const lit = offered ?? takers(deeds(), "target", inHand).flatMap((one, place) => (inHand && place ? [] : one.targets));
  drawTab(view, seat, lit);
  const asked = prompt ? promptOverlays(prompt, draftOf(seat.ticket)) : [];
  const planned = seat.marks.filter((one) => one.kind !== "line" || !asked.some((other) => other.kind === "line"));
  map.draw({ view, board: mapped() ? board : null, picked, lit, shade: now.shade, overlays: [...(seat.taken_back ? [] : camera.trails()), ...seat.aids, ...planned, ...asked] });
  if (asks && onTheMap(prompt) && tab !== "table" && document.activeElement !== noteBox) showTab("table");
  const about = asks ? camera.concerned(view, prompt, checking() ? [] : lit) : [];
  if (about.length > (checking() ? 1 : 0)) map.include(about);
  clearNote(seat);
  const was = cued;
  follow(view, seat);
  camera.showNews(view, seat, picked, told && Boolean(was), cued === was);
  if (!prompt && heardPick()) camera.frameTargets(picked, lit, String([seat.moment, seat.cue.yours]));
}

// A note stays in its box until the console has it.
/** @type {(seat: SeatFrame) => void} */
function clearNote(seat) {
  const note = recall("note sent", null);
  if (note === null || link.busy()) return;
  keep("note sent", null);
  if (noteBox.value === note && !seat.notices.some((one) => one.page)) noteBox.value = keep("note", "");
}

for (const one of tabs) one.onclick = () => showTab(one.dataset.tab);
for (const [id, look] of Object.entries({ centre, fit: map.fit })) {
  part(id).onclick = () => {
    showTab("table");
    look();
  };
}
noteBox.value = recall("note", "");
noteBox.oninput = () => keep("note", noteBox.value);
part("send").onclick = () => {
  if (!now.seat || link.busy()) return;
  keep("note sent", noteBox.value);
  send({ type: "note", id: newId(), text: noteBox.value });
};
