// A piece's picture or photograph over its letters, laid out as the console does it, in pixels about its centre.

import { INK, shape } from "./svg.js";

/** @import { Token } from "frames" */
/** @import { Attributes, Part } from "./svg.js" */

const PAPER = "#f4efe4";
const REVERSE = "#b3261e";
const VALUED_FROM = 33;
let faces = 0;

/** @type {(token: Token) => boolean} */
export const isPictured = (token) => Boolean(token.picture || token.photo);

/** @type {(href: string, x: number, y: number, size: number) => Part} */
const image = (href, x, y, size) => shape("image", { href, x, y, width: size, height: size });

/** @type {(text: string, size: number, room: number, look: Attributes) => Part} */
const lettering = (text, size, room, look) =>
  text && shape("text", { "font-size": Math.max(7, Math.min(size, (room * 1.6) / text.length)), "font-weight": 700, "text-anchor": "middle", "dominant-baseline": "central", ...look }, text);

// `corner` is the radius of its corners, and `values` what its band holds when there is room for its letters above.
/** @type {(token: Token, r: number, corner: number, colour: string, values?: string) => Part[]} */
export function portrait(token, r, corner, colour, values = "") {
  const width = 2 * r;
  const valued = width >= VALUED_FROM && Boolean(values);
  const band = width * 0.17 + 6.6;
  const size = Math.min(width * 0.97, (width - band) / 0.68) * (valued ? 0.86 : 1);
  const whole = { x: -r, y: -r, width, height: width };
  const ringed = token.out || token.reverse || token.photo;
  const disc = width * 0.135 + 1.5;
  const clip = `face-${faces++}`;
  const inside = shape(
    "g",
    { "clip-path": `url(#${clip})`, opacity: token.ghost ? 0.55 : 1 },
    shape("clipPath", { id: clip }, shape("rect", { ...whole, rx: corner })),
    shape("rect", { ...whole, fill: token.out ? "#6d6f73" : token.reverse ? PAPER : colour }),
    token.photo ? image(token.photo, -r, -r, width) : image(`${token.picture}.svg`, -size / 2, r - band - size * 0.7, size),
    shape("rect", { ...whole, y: r - band, height: band, fill: token.reverse ? REVERSE : colour }),
    !token.reverse && shape("rect", { ...whole, y: r - band, height: band, fill: "#fff", opacity: 0.35 }),
  );
  const words = valued ? token.reverse || values : token.label;
  return [
    inside,
    shape("rect", { ...whole, rx: corner, fill: "none", stroke: ringed || token.ghost ? colour : INK, "stroke-width": ringed ? 2 : 1.3, "stroke-dasharray": token.ghost ? 2.5 : 0 }),
    lettering(words, band * 0.86, width * (corner < r ? 0.86 : 0.64), { y: r - band / 2 - width * 0.02, fill: token.reverse ? "#fff" : INK }),
    valued && lettering(token.label, width * 0.13 + 3.5, width, { x: -r * 0.85, y: -r * 0.68, fill: INK, "text-anchor": "start" }),
    ...token.weapons.slice(0, valued ? 2 : 1).flatMap((weapon, place) => {
      const [x, y] = [r * 0.94 - disc, r - band - disc * (2 * place + 1.1)];
      return [shape("circle", { cx: x, cy: y, r: disc, fill: PAPER }), image(`${weapon}.svg`, x - disc * 0.8, y - disc * 0.8, disc * 1.6)];
    }),
  ];
}
