// What is drawn over the table, in inches. `px` is the width of a pixel.

import { sideColour, toneOf } from "./parts.js";
import { middle, outline, shape, tag } from "./svg.js";

/** @import { Overlay } from "frames" */
/** @import { Attributes, Part } from "./svg.js" */
/** @typedef {Pick<Overlay, "kind" | "points" | "tone"> & Partial<Overlay>} Drawn */

/** @type {(one: Drawn, px: number) => Part[]} */
export function overlay({ kind, points, radius, text, tone, side }, px) {
  const colour = side && tone === "plain" ? sideColour(side) : toneOf(tone);
  const look = { stroke: colour, "stroke-width": 1.5 * px, fill: colour, "fill-opacity": 0.14 };
  /** @type {(more: Attributes) => Part} */
  const polygon = (more) => shape("polygon", { points: outline(points), ...look, ...more });
  /** @type {(r: number, more: Attributes) => Part[]} */
  const circles = (r, more) => points.map(([cx, cy]) => shape("circle", { cx, cy, r, ...look, ...more }));
  const dashes = { fill: "none", "stroke-width": 2.5 * px, "stroke-dasharray": 5 * px };
  const drawn = {
    shade: () => [polygon({ fill: "#05080d", "fill-opacity": 0.42, "fill-rule": "evenodd", stroke: "none" })],
    cone: () => [polygon({ stroke: "none", "fill-opacity": 0.1 })],
    area: () => [polygon({}), tag(middle(points), text, 11 * px)],
    ring: () => [...circles(radius, { "fill-opacity": 0.05 }), tag([points[0][0], points[0][1] - radius], text, 11 * px)],
    line: () => [shape("polyline", { points: outline(points), ...look, ...dashes }), tag(middle([points[0], points.at(-1)]), text, 14 * px)],
    pulse: () => [...circles(9 * px, { fill: toneOf("warn"), "fill-opacity": 0.6 }), tag(points[0], text, 11 * px)],
    label: () => [tag(points[0], text, 11 * px)],
  };
  return points.length ? drawn[kind]() : [];
}
