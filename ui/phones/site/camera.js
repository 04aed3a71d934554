// Where a player's map looks: at a question, at those whom he could attack, and at what has just happened.

import { changesBetween, namedIn } from "./news.js";
import { apart } from "./svg.js";

/** @import { Prompt, SeatFrame, Token, View } from "frames" */
/** @import { tableMap } from "./map.js" */
/** @import { Point } from "./svg.js" */

const MOST_FRAMED = 3;
// What changed on the table and the words for it come in two frames, no further apart than this.
const TOGETHER_MS = 1500;

/**
 * @param {ReturnType<typeof tableMap>} map
 * @param {(ids: string[]) => Point[]} placesOf
 */
export function cameraOf(map, placesOf) {
  let framed = "";
  /** @type {ReturnType<typeof changesBetween>} */
  let changes = { ids: [], trails: [] };
  let [changedAt, unshown] = [0, false];

  /** @type {(ids: string[], to: Point) => Point[]} */
  const nearest = (ids, to) => placesOf(ids).sort((a, b) => apart(a, to) - apart(b, to)).slice(0, MOST_FRAMED);

  // What a question is about: both ends of a shot or, where a point is to be aimed at, the nearest enemies.
  /** @type {(view: View, prompt: Prompt, lit: string[]) => Point[]} */
  function concerned(view, { actor, about, field, workings, default: marked }, lit) {
    const [from] = placesOf([actor]);
    const foes = from && field.kind === "spot" && !marked ? view.scene.tokens.filter((one) => one.side && one.side !== view.audience && !one.out) : [];
    const ends = workings.overlays.filter((one) => one.kind === "line").flatMap((one) => [one.points[0], one.points.at(-1)]);
    return [...placesOf([actor, about, ...lit].filter(Boolean)), ...ends, ...nearest(foes.map((one) => one.id), from).slice(0, 1)];
  }

  // The figure that is picked, with the nearest of those whom it could attack, if that leaves room to tap a move.
  // It is done once for each place that he stands in, so a target that a team-mate fells or finds moves nothing.
  /** @type {(picked: string[], targets: string[], moment: string) => void} */
  function frameTargets(picked, targets, moment) {
    const [was, own] = [framed, placesOf(picked)];
    framed = String([picked, own, moment]);
    if (framed === was || !own.length || !targets.length) return;
    const near = nearest(targets, own[0]).filter((one) => map.canHold([...own, one]));
    if (near.length) map.include([...own, ...near]);
  }

  /** @type {(ids: string[]) => void} */
  const centre = (ids) => map.centre(placesOf(ids));

  // Trails stay until something else changes on the table, or the turn ends.
  /** @type {(was: View, tokens: Token[], turn: number) => void} */
  function hear(was, tokens, turn) {
    const found = changesBetween(was?.scene.tokens ?? tokens, tokens);
    if (found.ids.length || turn !== was?.turn) [changes, changedAt, unshown] = [found, Date.now(), true];
  }

  // Once a player's own go is `underWay`, only what he does himself moves the map: his thumb may be on its way to it.
  // What came just before it is shown if the figure that he has picked can stay in sight too.
  /** @type {(view: View, seat: SeatFrame, picked: string[], told: boolean, underWay: boolean) => void} */
  function showNews(view, seat, picked, told, underWay) {
    if (seat.taken_back) changes.trails = [];
    if (!(told || unshown)) return;
    unshown = false;
    const his = told && seat.own_result && seat.results.length === 1;
    if (seat.cue.yours && underWay && !his) return;
    const named = told ? namedIn(seat.results.length > 1 ? seat.results.slice(-1) : [...seat.earlier, ...seat.results], view.scene.tokens) : [];
    const about = placesOf([...named, ...(Date.now() - changedAt < TOGETHER_MS ? changes.ids : [])]);
    if (!about.length || seat.prompt) return;
    const withOwn = [...about, ...placesOf(picked)];
    if (map.canHold(withOwn)) map.include(withOwn);
    else if (!seat.cue.yours || !picked.length || his) map.include(about);
  }

  return { concerned, frameTargets, centre, hear, showNews, trails: () => changes.trails };
}
