// The table as SVG, in inches. One finger pans, two pinch, and a tap picks a token or a point.

import { sideColour, toneOf } from "./parts.js";

/** @import { Extent, Overlay, Token, View } from "frames" */
/** @typedef {[number, number]} Point */
/** @typedef {Pick<Overlay, "kind" | "points" | "tone"> & Partial<Overlay>} Drawn */
/** @typedef {{view: View, board: Extent, lit: string[], overlays: Drawn[]}} Showing */
/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {SVGElement | string | false} Part */

/** @type {SVGSVGElement} */
const svg = document.querySelector("#map");
/** @type {Map<number, Point>} */
const fingers = new Map();
/** @type {{x: number, y: number, width: number}} */
let camera = null;
/** @type {Showing} */
let shown = null;
let travelled = 0;

/** @type {(tag: string, attributes: Attributes, ...children: (Part | Part[])[]) => SVGElement} */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.flat().map((child) => child || ""));
  return element;
}

const pixel = () => 1 / (svg.getScreenCTM()?.a || 8);
/** @type {(points: Point[]) => string} */
const outline = (points) => points.map((point) => point.join(",")).join(" ");

/** @type {(at: Point, text: string, px: number) => Part} */
function tag([x, y], text, px) {
  return text && shape("text", { x, y, class: "tag", "font-size": 11 * px, "stroke-width": 3 * px }, text);
}

/** @type {(one: Drawn, px: number) => Part[]} */
function overlay({ kind, points, radius, text, tone, side }, px) {
  const colour = side && tone === "plain" ? sideColour(side) : toneOf(tone);
  const look = { stroke: colour, "stroke-width": 1.5 * px, fill: colour, "fill-opacity": 0.14 };
  /** @type {(axis: number) => number} */
  const mean = (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  /** @type {(r: number, more: Attributes) => Part[]} */
  const circles = (r, more) => points.map(([cx, cy]) => shape("circle", { cx, cy, r, ...look, ...more }));
  const drawn = {
    cone: () => [shape("polygon", { points: outline(points), ...look, stroke: "none", "fill-opacity": 0.1 })],
    area: () => [shape("polygon", { points: outline(points), ...look }), tag([mean(0), mean(1)], text, px)],
    ring: () => circles(radius, { "fill-opacity": 0.05 }),
    line: () => [shape("polyline", { points: outline(points), ...look, fill: "none", "stroke-dasharray": 4 * px })],
    pulse: () => [...circles(9 * px, { fill: toneOf("warn"), "fill-opacity": 0.6 }), tag(points[0], text, px)],
    label: () => [tag(points[0], text, px)],
  };
  return points.length ? drawn[kind]() : [];
}

/** @type {(token: Token, r: number, look: Attributes, px: number) => Part | Part[]} */
function body(token, r, look, px) {
  const turn = { transform: `rotate(${token.facing ?? 0})` };
  if (token.shape === "vehicle" && token.outline.length) {
    return shape("g", turn, token.outline.map((points) => shape("polygon", { points: outline(points), ...look })));
  }
  const square = token.shape === "counter" || shown.view.sides.findIndex((side) => side.id === token.side) % 2 === 1;
  const nose = outline([[0, -r - 6 * px], [5 * px, -r + px], [-5 * px, -r + px]]);
  return [
    token.facing !== null && shape("polygon", { points: nose, ...turn, ...look }),
    shape("rect", { x: -r, y: -r, width: 2 * r, height: 2 * r, rx: square ? r / 3 : r, ...look }),
  ];
}

/** @type {(token: Token, place: number, px: number) => SVGElement} */
function piece(token, place, px) {
  const r = Math.max(token.shape === "vehicle" ? 0 : Math.min(token.size[0], 3) / 2, 9 * px);
  const look = { fill: sideColour(token.side), stroke: "#12161c", "stroke-width": px };
  /** @type {(colour: string, dashes: string | number) => Part} */
  const ring = (colour, dashes) =>
    shape("circle", { r: r + 3.5 * px, fill: "none", stroke: colour, "stroke-width": 2 * px, "stroke-dasharray": dashes });
  return shape(
    "g",
    {
      transform: `translate(${token.at[0] + place * r * 0.9} ${token.at[1] + place * r * 0.5})`,
      opacity: token.ghost || token.out ? 0.45 : 1,
      "data-piece": token.id,
    },
    shape("title", {}, token.name),
    body(token, r, look, px),
    token.secret && ring(toneOf("secret"), 3 * px),
    shown.lit.includes(token.id) && ring("#fff", "none"),
    shape("text", { "font-size": r * (token.label.length > 2 ? 0.7 : 0.95), fill: "#12161c" }, token.label),
  );
}

export function drawMap(now = shown) {
  shown = now;
  const { board, view, overlays } = shown;
  svg.toggleAttribute("hidden", !board || view.measuring === "none");
  if (!board) return;
  camera ??= { x: 0, y: 0, width: board.width };
  svg.style.aspectRatio = `${board.width} / ${board.height}`;
  svg.setAttribute("viewBox", `${camera.x} ${camera.y} ${camera.width} ${(camera.width * board.height) / board.width}`);
  const px = pixel();
  const stacks = new Map();
  const placed = view.scene.tokens.filter((token) => token.at).map((token) => {
    const place = stacks.get(String(token.at)) ?? 0;
    stacks.set(String(token.at), place + 1);
    return piece(token, place, px);
  });
  const href = `ground.jpg?${board.ground}`;
  const ground = svg.querySelector("image")?.getAttribute("href") === href ? svg.querySelector("image") : null;
  svg.replaceChildren(
    ground ?? shape("image", { href, width: board.width, height: board.height, preserveAspectRatio: "none" }),
    shape("g", { "pointer-events": "none" }, [...view.scene.overlays, ...overlays].flatMap((one) => overlay(one, px))),
    ...placed,
  );
}

/** @type {(x: number, y: number) => DOMPoint} */
const onTable = (x, y) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM().inverse());

/** @type {(from: Point, to: Point, factor: number) => void} */
function move(from, to, factor) {
  const { width, height } = shown.board;
  const [was, now] = [onTable(...from), onTable(...to)];
  const scale = Math.min(Math.max(camera.width / factor, 6), width) / camera.width;
  /** @type {(value: number, most: number) => number} */
  const within = (value, most) => Math.min(Math.max(value, 0), most * (1 - (camera.width * scale) / width));
  const x = within(was.x - (now.x - camera.x) * scale, width);
  const y = within(was.y - (now.y - camera.y) * scale, height);
  camera = { x, y, width: camera.width * scale };
  drawMap();
}

/** @type {(tapped: (piece: string, point: Point) => void) => void} */
export function watchMap(tapped) {
  /** @type {string} */
  let pressed = null;
  svg.onpointerdown = (event) => {
    travelled = fingers.size ? 99 : 0;
    pressed = /** @type {Element} */ (event.target).closest("[data-piece]")?.getAttribute("data-piece") ?? null;
    fingers.set(event.pointerId, [event.clientX, event.clientY]);
    svg.setPointerCapture(event.pointerId);
  };
  svg.onpointermove = (event) => {
    const from = fingers.get(event.pointerId);
    /** @type {Point} */
    const to = [event.clientX, event.clientY];
    if (!from) return;
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    /** @type {(a: Point, b: Point) => number} */
    const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    travelled += apart(from, to);
    fingers.set(event.pointerId, to);
    if (other) move(other, other, apart(to, other) / (apart(from, other) || 1));
    else if (travelled > 8) move(from, to, 1);
  };
  svg.onpointerup = (event) => {
    const { x, y } = onTable(event.clientX, event.clientY);
    if (fingers.delete(event.pointerId) && travelled <= 8) tapped(pressed, [x, y]);
  };
  svg.onpointercancel = (event) => fingers.delete(event.pointerId);
  svg.onwheel = (event) => {
    event.preventDefault();
    move([event.clientX, event.clientY], [event.clientX, event.clientY], event.deltaY < 0 ? 1.2 : 1 / 1.2);
  };
}
