// What a player can do now, under his thumb.

import { button, card, make, named, press, sheet, tray } from "./parts.js";
import { badge, glance } from "./tiles.js";

/** @import { Deed, SeatFrame, Sent, Token, View } from "frames" */
/** @import { Child } from "./parts.js" */
/**
 * @typedef {object} Hands
 * @property {(deed: Deed, given?: unknown) => void} start
 * @property {(deed: Deed) => void} take Takes in hand a deed that a tap on the table will start.
 * @property {(tokens: Token[]) => void} pick
 * @property {(summary: string) => void} takeBack
 */

/** @type {(seat: SeatFrame, view: View) => Token[]} */
export const figuresOf = ({ pieces }, view) =>
  view.scene.tokens.filter((one) => one.side === view.audience && one.group && !one.ghost && (!pieces.length || pieces.includes(one.id)));

// Of the deeds that can be given this, the one in hand comes first.
/** @type {(deeds: Deed[], given: string, inHand: string) => Deed[]} */
export const takers = (deeds, given, inHand) =>
  deeds.filter((one) => one.given === given && !one.why_not).sort((a, b) => Number(b.id === inHand) - Number(a.id === inHand));

/** @type {(one: Sent, hands: Hands) => Child} */
function waiting({ summary, status, recallable }, hands) {
  const recall = recallable && button("", () => hands.takeBack(summary), "Take back");
  return make("div.spread.sent", make("p", make("b", status), make("small", summary)), recall);
}

/** @type {(tokens: Token[], picked: string[], tap: (token: Token) => void, verb?: string) => Child} */
function strip(tokens, picked, tap, verb) {
  /** @type {(token: Token) => Child} */
  const one = (token) => press(named(button("pill", () => tap(token), badge(token), token.name), verb ? `${verb}: ${token.name}` : token.name), picked.includes(token.id));
  return make(`div.strip.${verb ? "targets" : ""}`, tokens.map(one));
}

// Each that cannot be done has its own reason.
/** @type {(deeds: Deed[]) => Child} */
function notNow(deeds) {
  /** @type {Map<string, string[]>} */
  const reasons = new Map();
  for (const { why_not, title } of deeds) reasons.set(why_not, [...(reasons.get(why_not) ?? []), title]);
  return [...reasons].map(([reason, titles]) => make("p.muted.reason", `${titles.join(", ")} · ${reason}`));
}

/** @type {(deed: Deed, inHand: string) => string} */
function howTo({ id, given, title }, inHand) {
  if (given === "facing") return "Tap the table where it is to face.";
  return id === inHand ? `${title}: tap the table where it is to go.` : "Tap the table, or drag, to move.";
}

/** @type {(deed: Deed, side: string, hands: Hands) => Child} */
function hand(deed, side, hands) {
  const held = deed.cards.map(({ label, value }) => button("bare", () => hands.start(deed, value), card({ title: label, face_up: true, side })));
  return [make("h2", deed.title), make("div.row.hand", held)];
}

// Those of a figure's squad who can be dragged with him. On hexes the rules ask who goes along.
/** @type {(token: Token, figures: Token[]) => Token[]} */
const squadOf = (token, figures) => figures.filter((one) => one !== token && one.at && !one.out && (one.squad || one.group) === (token.squad || token.group));

const takeTheReport = () => Object.assign(document.createElement("a"), { href: "report.html", download: "battle-report.html" }).click();
export const reportButton = () => button("primary.wide", takeTheReport, "Take your report home");

// What ends a go keeps to the left of the foot, so it never comes up where a target or a Fire button was.
/** @type {(view: View, seat: SeatFrame, inHand: string, hexes: boolean, hands: Hands) => Child} */
export function dock(view, seat, inHand, hexes, hands) {
  const figures = figuresOf(seat, view).filter((one) => !one.out || seat.pieces.length);
  const picked = figures.filter((one) => seat.picked.includes(one.id));
  const listed = figures.length > 1 && view.measuring !== "none";
  const open = seat.deeds.filter((one) => !one.why_not && !seat.sent.some(({ summary }) => summary === one.title));
  const own = open.filter((one) => one.piece);
  const [clocks, sides] = [true, false].map((wanted) => open.filter((one) => !one.piece && (one.actor === "clock" || (one.primary && view.turn > 0 && !one.cards.length)) === wanted));
  const held = own.find((one) => one.id === inHand && one.given);
  const aimed = held && held.given !== "target" ? null : takers(own, "target", inHand).find((one) => one.targets.length);
  const guided = held ?? takers(own, "path", inHand)[0];
  const targets = view.scene.tokens.filter((one) => aimed?.targets.includes(one.id));
  const busy = own.length > 0 || figures.some((one) => one.ready && seat.cue.yours);
  const mates = listed && !hexes && picked.length === 1 && own.length && !own.some((one) => one.alone) ? squadOf(picked[0], figures) : [];
  /** @type {(one: Deed) => Child} */
  const deed = (one) => (one.given && !one.anywhere ? press(button("", () => hands.take(one), one.title), one === held) : button("", () => hands.start(one), one.title));
  /** @type {(one: Deed) => Child} */
  const sideDeed = (one) => (one.cards.length ? hand(one, view.audience, hands) : button(one.primary ? "primary.wide" : "wide.centred", () => hands.start(one), one.title));
  const body = [
    seat.sent.map((one) => waiting(one, hands)),
    seat.sent.some((one) => one.status === "Under way…") && make("p.muted", "Some actions always wait, whether or not anyone can react, so that a wait gives nothing away."),
    view.over && [make("h3", view.verdict), reportButton()],
    sides.filter((one) => !own.length || one.cards.length).map(sideDeed),
    listed && strip([...figures].sort((a, b) => Number(b.ready) - Number(a.ready)), seat.picked, (one) => hands.pick([one])),
    picked.length === 1 && make("div.row.mine", !listed && [badge(picked[0]), make("b", picked[0].name)], glance(picked[0])),
    picked.length > 1 && make("p.mine", make("b", `${picked.length} figures`), make("small", " Tap one on the table to leave it out.")),
    aimed && make("div.aim", make("small", aimed.title), strip(targets, [], (one) => hands.start(aimed, one.id), aimed.title)),
    make("div.deeds", own.filter((one) => one !== aimed || one.anywhere).map(deed), mates.length > 0 && button("", () => hands.pick([...picked, ...mates]), "Whole squad")),
    sides.filter((one) => own.length && !one.cards.length).map(sideDeed),
    seat.cue.yours && !own.length && !seat.sent.length && make("p.muted", view.scene.hint),
    notNow(seat.deeds.filter((one) => one.why_not && (busy || !one.piece))),
    picked.length === 1 && sheet(picked[0]),
    view.scene.trays.map(tray),
  ];
  const foot = [
    clocks.map((one) => button(one.primary && !busy ? "primary" : "", () => hands.start(one), one.title)),
    guided && guided.given !== "target" && make(held ? "p.cue" : "p.muted", howTo(guided, inHand)),
    !own.length && busy && make("p.muted", picked.length ? "Tap another of your figures." : "Tap one of your figures."),
  ];
  return [make("div.body", body), make("div.go", foot)];
}
