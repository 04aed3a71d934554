// SVG elements. Text only ever goes in as text nodes, never as markup.

import { inUnits } from "./parts.js";

/** @typedef {[number, number]} Point */
/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {SVGElement | string | false} Part */

export const INK = "#12161c";

/** @type {(tag: string, attributes: Attributes, ...children: (Part | Part[])[]) => SVGElement} */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.flat().map((child) => child || ""));
  return element;
}

/** @type {(points: Point[]) => string} */
export const outline = (points) => points.map((point) => point.join(",")).join(" ");

/** @type {(a: Point, b: Point) => number} */
export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(points: Point[]) => Point} */
export const middle = (points) => /** @type {Point} */ ([0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length));

/** @type {(at: Point, text: string, size: number, colour?: string) => Part} */
export function tag([x, y], text, size, colour = "var(--text)") {
  return text && shape("text", { x, y, class: "tag", fill: colour, "font-size": size, "stroke-width": size * 0.3 }, inUnits(text));
}
