// One seat's page. It shows the last two frames that the console sent, and keeps no game state of its own.

import { connect } from "./link.js";
import { drawMap, watchMap } from "./map.js";
import { button, chip, colours, entry, fill, grid, make, press, sheet, sideColour, titled, toned, tray } from "./parts.js";
import { onTheMap, optionsOf, promptOverlays, promptPanel, tapAnswer } from "./prompt.js";

/** @import { Offer, SeatFrame, TableFrame, Token, View } from "frames" */
/** @import { Child } from "./parts.js" */

/** @type {(id: string) => HTMLElement} */
const part = (id) => document.getElementById(id);
const noteBox = document.querySelector("textarea");
/** @type {NodeListOf<HTMLElement>} */
const tabs = document.querySelectorAll("nav button");
/** @type {{table: TableFrame, seat: SeatFrame}} */
const frames = { table: null, seat: null };
/** @type {string} */
let focus = null;
let asked = "";
let noticed = 0;
/** @type {number} */
let noticeTimer = null;
/** @type {{type: "note", id: string, text: string}} */
let note = null;

const send = connect({
  opened() {
    noticed = 0;
    asked = "";
    send({ type: "focus", piece: focus });
    if (note) send(note);
  },
  heard(frame) {
    if (frame.type === "seat") {
      if (!frames.seat && frame.pieces.length === 1) lookAt(frame.pieces[0]);
      frames.seat = frame;
    } else if (frame.type === "table") {
      frame.view.scene.tokens = frame.tokens;
      frame.view.scene.overlays = frame.overlays;
      frame.view.log = frame.log;
      frames.table = frame;
    } else return;
    if (frames.table && frames.seat) draw();
  },
  status(text, final) {
    part("link").hidden = !text;
    part("link").textContent = text;
    if (final) for (const gone of document.querySelectorAll("header, main, aside, nav")) gone.remove();
  },
});

/** @type {(name: string) => void} */
function showTab(name) {
  for (const tab of tabs) {
    press(tab, tab.dataset.tab === name);
    part(tab.dataset.tab).hidden = tab.dataset.tab !== name;
  }
  if (frames.table && frames.seat) draw();
}

/** @type {(piece: string) => void} */
function lookAt(piece) {
  focus = piece;
  send({ type: "focus", piece });
  showTable();
}

function showTable() {
  showTab("table");
  document.querySelector("main").scrollTop = 0;
}

/** @type {(view: View, seat: SeatFrame) => void} */
function drawTop(view, seat) {
  const acting = view.sides.find((side) => side.id === view.side);
  const turn = view.turn ? `Turn ${view.turn}${view.last_turn ? ` of ${view.last_turn}` : ""}` : "Deployment";
  const phase = view.over ? "Game over" : titled(view.phase) + (acting ? ` · ${acting.name}` : "");
  fill(
    part("top"),
    make("div.spread", make("h1", seat.name), make("small", `${view.title} · ${turn}`)),
    make("div.row", toned(make("span.chip.lit", phase), sideColour(view.side)), view.scene.status.map(chip)),
  );
}

/** @type {(view: View, seat: SeatFrame) => void} */
function drawBeside(view, seat) {
  const token = view.scene.tokens.find((one) => one.id === focus);
  /** @type {(one: Offer) => Child} */
  const offer = (one) => button("wide", () => send({ type: "act", action: one.action, actor: one.actor }), one.title);
  const open = seat.offers.filter((one) => !one.why_not);
  const why = token && !open.some((one) => one.piece) && seat.offers.find((one) => one.piece)?.why_not;
  const stack = view.scene.tokens.filter((one) => one === token || (token?.at && String(one.at) === String(token.at)));
  /** @type {(one: Token) => Child} */
  const stacked = (one) => Object.assign(button("", () => lookAt(one.id), one.name), { ariaPressed: one === token });
  /** @type {(summary: string) => Child} */
  const waiting = (summary) =>
    make("div.spread.sent", make("p", `With the umpire: ${summary}`), button("", () => send({ type: "take-back", summary }), "Take back"));
  fill(
    part("beside"),
    seat.sent.map(waiting),
    stack.length > 1 ? make("div.row", stack.map(stacked)) : token && make("h3", token.name),
    make(view.over ? "h3" : "p.muted", view.over ? view.verdict : view.scene.hint),
    open.filter((one) => one.piece === Boolean(token)).map(offer),
    why && make("p.muted", why),
    token && sheet(token),
    token && open.filter((one) => !one.piece).map(offer),
    view.scene.trays.map(tray),
    view.log.slice(-2).map(entry),
  );
}

/** @type {(view: View, seat: SeatFrame) => void} */
function drawLists(view, seat) {
  /** @type {(token: Token) => number} */
  const rank = (token) => (seat.pieces.includes(token.id) ? 0 : token.side === view.audience ? 1 : 2);
  const listed = view.scene.tokens.filter((token) => token.group).sort((a, b) => rank(a) - rank(b));
  const headings = ["Yours", "Your side", "Others"];
  const sheets = listed.map((token, index) => [
    (!index || rank(token) !== rank(listed[index - 1])) && make("h2", headings[rank(token)]),
    Object.assign(sheet(token), { onclick: () => lookAt(token.id) }),
  ]);
  fill(part("forces"), sheets, view.scene.sheets.map(grid));
  fill(part("log"), [...view.log].reverse().map(entry), seat.more && button("wide", () => send({ type: "log" }), "Earlier"));
  const briefing = view.sides.find((side) => side.id === view.audience).briefing;
  fill(part("about"), make("h2", view.game), make("p", view.summary), briefing && [make("h2", "Your briefing"), make("p", briefing)]);
}

// Half-entered dice must survive the frames that arrive meanwhile.
/** @type {(seat: SeatFrame) => void} */
function drawPrompt(seat) {
  const now = JSON.stringify([seat.ticket, seat.prompt]);
  if (now === asked) return;
  asked = now;
  if (seat.prompt) part("notice").hidden = true;
  part("prompt").hidden = !seat.prompt;
  fill(part("prompt"), seat.prompt && promptPanel(seat, (message) => send({ ...message, ticket: seat.ticket })));
  part("prompt").scrollTop = 0;
  if (seat.prompt && onTheMap(seat.prompt) && !part("notes").contains(document.activeElement)) showTable();
}

/** @type {(text: string) => void} */
function notify(text) {
  Object.assign(part("notice"), { hidden: false, textContent: text });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => part("notice").toggleAttribute("hidden", true), 5000);
}

function draw() {
  const { table: { view, board, colours: given }, seat } = frames;
  Object.assign(colours, given);
  drawTop(view, seat);
  drawPrompt(seat);
  drawBeside(view, seat);
  drawLists(view, seat);
  const lit = seat.prompt ? [seat.prompt.actor, ...optionsOf(seat.prompt).filter((one) => !one.why_not).map((one) => one.piece)] : [focus];
  drawMap({ view, board, lit, overlays: [...(seat.prompt ? promptOverlays(seat.prompt) : seat.aids), ...seat.marks] });
  if (note && seat.noted.includes(note.id)) {
    if (noteBox.value === note.text) noteBox.value = "";
    note = null;
  }
  if (seat.notice[0] > noticed) notify(seat.notice[1]);
  noticed = seat.notice[0];
}

watchMap((piece, point) => {
  const { prompt, ticket } = frames.seat;
  const value = prompt ? tapAnswer(prompt, piece, point) : undefined;
  if (value === undefined) lookAt(piece);
  else send({ type: "answer", ticket, value });
});

for (const tab of tabs) tab.onclick = () => showTab(tab.dataset.tab);

// A note stays in its box, and is sent again after a drop, until the console says that it has it.
part("send").onclick = () => {
  const text = noteBox.value;
  if (note?.text !== text) note = { type: "note", id: crypto.getRandomValues(new Uint32Array(2)).join("-"), text };
  send(note);
};
