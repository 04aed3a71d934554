// Figures, markers, counters and vehicles, as the console draws them. Each is drawn in pixels about its own place.

import { sideColour, toneOf } from "./parts.js";
import { isPictured, portrait } from "./portrait.js";
import { INK, outline, shape, tag } from "./svg.js";

/** @import { Party, Token } from "frames" */
/** @import { Attributes, Part, Point } from "./svg.js" */
/** @typedef {{token: Token, at: Point, r: number, garrison?: number, told?: string[]}} Pose `at` is in inches, and `r` half its width in pixels. */

const SMALLEST = { figure: 13, marker: 11, counter: 15, vehicle: 9 };
const RIDER = 9;
const BURNT = "#3b3a3a";

// The largest that squares at these places, which are one apart, can be and all lie within a flat-topped hex.
/** @type {(places: Point[], hex: number) => number} */
function pitchInHex(places, hex) {
  const reach = places.map(([x, y]) => [Math.abs(x) + 0.5, Math.abs(y) + 0.5]).map(([x, y]) => Math.max(Math.sqrt(3) * x + y, 2 * y));
  return hex / Math.max(...reach);
}

// Stacks lie in rows, and riders sit along the top of their carrier, so that every one can be tapped.
// A stack shrinks to stay in its hex, which is `hex` pixels across its flats.
/** @type {(tokens: Token[], scale: number, hex: number) => Pose[]} */
export function posesOf(tokens, scale, hex) {
  /** @type {Map<string, Pose[]>} */
  const stacks = new Map();
  for (const token of tokens.filter((one) => one.at)) {
    const r = Math.max((token.size[0] * scale) / 2, SMALLEST[token.shape]);
    stacks.set(String(token.at), [...(stacks.get(String(token.at)) ?? []), { token, at: token.at, r }]);
  }
  /** @type {(pose: Pose, place: number, count: number, pitch: number, rise: number) => Point} */
  const inRows = ({ at }, place, count, pitch, rise) => {
    const columns = rise ? Math.min(count, 4) : Math.ceil(Math.sqrt(count));
    const row = Math.floor(place / columns);
    const across = (place % columns) - (Math.min(columns, count - row * columns) - 1) / 2;
    const down = rise ? -row * pitch - rise : (row - (Math.ceil(count / columns) - 1) / 2) * pitch;
    return [at[0] + (across * pitch) / scale, at[1] + down / scale];
  };
  const poses = [...stacks.values()].flatMap((stack) => {
    const loose = Math.max(...stack.map((pose) => pose.r)) * 2.1;
    const places = stack.map((pose, place) => inRows({ ...pose, at: [0, 0] }, place, stack.length, scale, 0));
    const pitch = hex ? Math.min(loose, pitchInHex(places, hex)) : loose;
    // A state that a stack shares is written once.
    /** @type {(place: number) => string[]} */
    const told = (place) => stack.slice(place + 1).flatMap(({ token }) => (token.out ? [] : token.chips.map((one) => one.text)));
    /** @type {(text: string) => boolean} */
    const shared = (text) => stack.every(({ token }) => token.chips.some((one) => one.text === text));
    return stack.map((pose, place) => ({ ...pose, told: told(place).filter(shared), r: Math.min(pose.r, pitch / 2.1), at: inRows(pose, place, stack.length, pitch, 0) }));
  });
  for (const pose of poses) if (pose.token.picture === "bunker") pose.garrison = tokens.filter((one) => !one.at && !one.out && one.carrier === pose.token.id).length;
  const riders = poses.flatMap((carrier) =>
    tokens
      .filter((one) => !one.at && !one.out && one.carrier === carrier.token.id)
      .map((token, place, all) => ({ token, r: RIDER, at: inRows(carrier, place, all.length, 2 * RIDER + 1, carrier.r + RIDER) })));
  /** @type {(pose: Pose) => number} */
  const depth = ({ token }) => (token.out || token.ghost ? 0 : token.shape === "vehicle" ? 1 : token.shape === "marker" ? 2 : 3);
  return [...poses.sort((a, b) => depth(a) - depth(b)), ...riders];
}

/** @type {(degrees: number, ...parts: Part[]) => Part} */
const turned = (degrees, ...parts) => shape("g", { transform: `rotate(${degrees})` }, parts);

/** @type {(across: number, down: number, rx: number, look: Attributes) => Part} */
const box = (across, down, rx, look) => shape("rect", { x: -across, y: -down, width: 2 * across, height: 2 * down, rx, ...look });

/** @type {(reach: number, look: Attributes) => Part} */
const nose = (reach, look) => shape("polygon", { points: outline([[0, -reach - 8], [6, -reach + 2], [-6, -reach + 2]]), ...look });

/** @type {(pose: Pose, look: Attributes) => Part[]} */
function hull({ token, r }, look) {
  const [scale, down] = [(2 * r) / token.size[0], (r * token.size[1]) / token.size[0]];
  const steel = { ...look, style: `fill: color-mix(in srgb, ${look.fill} 45%, #8d96a5)` };
  const parts = token.outline.map((points) => shape("polygon", { points: outline(points.map(([x, y]) => [x * scale, y * scale])), ...steel }));
  const bore = Math.max(r * 0.1, 1.5);
  const barrel = shape("rect", { x: -bore, y: -down * 1.12, width: 2 * bore, height: down * 1.12, ...look });
  return [
    turned(token.facing ?? 0, ...(parts.length ? parts : [box(r, down, r / 4, steel)]), token.facing !== null && nose(down + 3, look)),
    token.turret !== null && turned(token.turret, barrel, box(r * 0.62, r * 0.7, r * 0.4, look)),
  ];
}

/** @type {(pose: Pose, look: Attributes, party: Party, colour: string) => Part[]} */
function base({ token, r }, look, party, colour) {
  const square = party?.index % 2 === 1;
  const counter = token.shape === "counter" && token.at;
  const corner = counter ? r * (square ? 0.1 : 0.36) : square && token.shape !== "marker" ? r / 3 : r;
  const tick = { x1: 0, x2: 0, y1: -r, y2: -r * 1.45 - 5, stroke: "var(--text)", "stroke-width": 3 };
  return [
    token.facing !== null && token.at && !token.out && turned(token.facing, nose(counter ? r * 1.15 : r, look)),
    token.turret !== null && turned(token.turret, shape("line", { ...tick, class: "turret" })),
    ...(isPictured(token)
      ? portrait(token, r, corner, colour, token.at ? token.values : "")
      : [box(r, r, corner, token.shape === "marker" ? { ...look, fill: "var(--panel)", stroke: look.fill } : look)]),
  ];
}

// A bunker's walls go round the rows of those in it.
/** @type {(pose: Pose) => Part} */
function walls({ r, garrison = 0 }) {
  const pitch = 2 * RIDER + 1;
  const [across, up] = [Math.max(r, (Math.min(garrison, 4) * pitch) / 2) + 4, r + Math.ceil(garrison / 4) * pitch + 3];
  const look = { fill: "#2a2b2c", stroke: "#b4b2a8", "stroke-width": 3.5 };
  return garrison > 0 && shape("rect", { x: -across, y: -up, width: 2 * across, height: up + r + 4, rx: 5, ...look });
}

/** @type {(pose: Pose, ink: string) => Part[]} */
function letters({ token, r }, ink) {
  const values = token.at ? token.values : "";
  /** @type {(text: string, y: number) => Part} */
  const line = (text, y) => text && shape("text", { y, fill: ink, "font-size": Math.max(7, Math.min(r * 0.6 + 4, 18, (r * 2.7) / text.length)) }, text);
  if (token.shape === "vehicle" && token.at) return token.photo ? portrait(token, Math.max(r * 0.85, 11), r / 3, sideColour(token.side)) : [tag([0, 0], token.label, 12)];
  if (isPictured(token)) return [];
  return [line(token.label, values ? -r * 0.42 : 0), line(values, r * 0.45)];
}

/** @type {(pose: Pose) => Part[]} */
function states({ token, r, told = [] }) {
  const corner = r * 0.85;
  const cross = `M${-corner} ${-corner}L${corner} ${corner}M${-corner} ${corner}L${corner} ${-corner}`;
  const chips = token.at && !token.out ? token.chips.filter((one) => one.on_table && one.text !== token.reverse && !told.includes(one.text)).slice(0, 3) : [];
  return [
    token.out && shape("path", { d: cross, stroke: toneOf("bad"), "stroke-width": 2 }),
    token.ready && !token.out && shape("circle", { cx: corner, cy: -corner, r: 4, fill: "#fff", stroke: INK, "stroke-width": 1.5 }),
    token.level > 0 && tag([-corner - 2, -corner - 2], `↑${token.level}`, 11),
    ...chips.map((one, line) => tag([0, r + 9 + line * 11], one.text, 10, toneOf(one.tone))),
  ];
}

// A `halo` is the colour of the ring round one that is picked, or can be. One too small to lay out is drawn reduced.
/** @type {(pose: Pose, px: number, sides: Party[], halo?: string) => SVGElement} */
export function piece(placed, px, sides, halo) {
  const pose = { ...placed, r: Math.max(placed.r, placed.token.at ? SMALLEST[placed.token.shape] : 0) };
  const { token, at, r } = pose;
  const colour = token.shape === "marker" && token.secret ? toneOf("secret") : sideColour(token.side);
  const hollow = token.out || token.ghost;
  const look = { fill: token.out ? BURNT : token.ghost ? INK : colour, stroke: hollow ? colour : INK, "stroke-width": 1.5, "stroke-dasharray": token.ghost ? 2.5 : 0 };
  const reach = r * (token.shape === "counter" ? 1.25 : 1.12);
  /** @type {(stroke: string, gap: number, more: Attributes) => Part} */
  const ring = (stroke, gap, more) => shape("circle", { r: reach + gap, fill: "none", stroke, "stroke-width": 2.5, ...more });
  return shape(
    "g",
    { transform: `translate(${at[0]} ${at[1]}) scale(${(px * placed.r) / r})`, opacity: hollow ? 0.75 : 1, "data-piece": token.id },
    shape("title", {}, token.name),
    walls(pose),
    token.shape === "vehicle" && token.at ? hull(pose, look) : base(pose, look, sides.find((side) => side.id === token.side), colour),
    token.secret && token.shape !== "marker" && ring(toneOf("secret"), 1.5, { "stroke-width": 1.8, "stroke-dasharray": "5 3.4" }),
    halo && ring(halo, 5, { class: "halo" }),
    letters(pose, hollow || token.shape === "marker" ? colour : INK),
    states(pose),
  );
}
