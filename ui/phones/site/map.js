// The table as SVG, in inches. One finger pans or drags a figure, two pinch, and a tap picks a token or a point.

import { overlay } from "./overlays.js";
import { tenths, toneOf } from "./parts.js";
import { apart, middle, shape, tag } from "./svg.js";
import { piece, posesOf } from "./tokens.js";

/** @import { Extent, Token, View } from "frames" */
/** @import { Drawn } from "./overlays.js" */
/** @import { Point } from "./svg.js" */
/** @import { Pose } from "./tokens.js" */
/** @typedef {{view: View, board: Extent, picked: string[], lit: string[], shade: Drawn[], overlays: Drawn[]}} Showing */
/**
 * @typedef {object} Touches
 * @property {(token: Token, point: Point) => void} tapped The token is null for the bare table.
 * @property {(token: Token) => boolean} grabs Whether a drag from this token moves it.
 * @property {(token: Token, point: Point) => void} dropped
 */

const SLOP = 8;
const THUMB = 22;
const INCHES_ACROSS = 22;
const HEX_PIXELS = 58;
const MARGIN = 36;
const SMALLEST_EASY = 0.55;

/** @type {(svg: SVGSVGElement, touches: Touches) => {draw(now: Showing): void, centre(points: Point[]): void, include(points: Point[]): void, canHold(points: Point[]): boolean, fit(): void}} */
export function tableMap(svg, { tapped, grabs, dropped }) {
  const ground = shape("image", { preserveAspectRatio: "none" });
  const rest = shape("g", { "pointer-events": "none" });
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  // Its corner is kept, and not its centre, so nothing shifts under a finger when the room for the map changes.
  const camera = { x: 0, y: 0, scale: 0 };
  /** @type {Showing} */
  let shown = null;
  /** @type {Pose[]} */
  let poses = [];
  /** @type {{token: Token, from: Point, to?: Point, moved: boolean, held?: boolean}} */
  let touch = null;
  /** @type {Point[]} Those to centre on as soon as the map is on show. */
  let wanted = null;

  const size = () => svg.getBoundingClientRect();
  const whole = () => Math.min(size().width / shown.board.width, size().height / shown.board.height);
  const comfortable = () => (shown.board.hexes ? HEX_PIXELS / shown.board.unit_inches : Math.min(size().width, size().height * 1.3) / INCHES_ACROSS);
  /** @type {(at: Point) => Point} */
  const onTable = ([x, y]) => [camera.x + (x - size().left) / camera.scale, camera.y + (y - size().top) / camera.scale];

  /** @type {(centre: Point, scale: number) => void} */
  function look([x, y], scale) {
    camera.scale = Math.min(Math.max(scale, whole()), 90);
    /** @type {(at: number, pixels: number, extent: number) => number} */
    const corner = (at, pixels, extent) => {
      const [room, spare] = [pixels / camera.scale, MARGIN / camera.scale];
      return room >= extent ? (extent - room) / 2 : Math.min(Math.max(at - room / 2, -spare), extent - room + spare);
    };
    Object.assign(camera, { x: corner(x, size().width, shown.board.width), y: corner(y, size().height, shown.board.height) });
  }

  /** @type {(px: number) => (import("./svg.js").Part)[]} */
  function inHand(px) {
    const { token, to } = touch;
    const { unit, unit_inches } = shown.board;
    const from = poses.find((pose) => pose.token.id === token.id);
    if (!from) return [];
    const far = apart(from.at, to) / unit_inches;
    const words = unit === "″" ? `${tenths(far)}″` : `${shown.board.hexes ? Math.round(far) : tenths(far)} ${unit}`;
    const line = overlay({ kind: "line", points: [from.at, to], tone: "info" }, px);
    /** @type {(pose: Pose) => Pose} */
    const carried = (pose) => ({ ...pose, at: [pose.at[0] + to[0] - from.at[0], pose.at[1] + to[1] - from.at[1]] });
    const phantoms = poses.filter((pose) => shown.picked.includes(pose.token.id)).map((pose) => piece(carried(pose), px, shown.view.sides, "#fff"));
    return [...line, ...phantoms, tag([to[0], to[1] - 52 * px], words, 20 * px)];
  }

  function draw(now = shown) {
    shown = now;
    if (!shown?.board || !size().width || !size().height) return;
    const { board, view, shade, overlays, picked, lit } = shown;
    if (wanted || !camera.scale) {
      const points = wanted?.length ? wanted : [/** @type {Point} */ ([board.width / 2, board.height / 2])];
      look(middle(points), Math.min(Math.max(camera.scale, comfortable()), holding(points)));
      wanted = null;
    }
    const px = 1 / camera.scale;
    const href = `ground.jpg?${board.ground}`;
    const picture = { href, width: board.width, height: board.height };
    if (ground.getAttribute("href") !== href) for (const [name, value] of Object.entries(picture)) ground.setAttribute(name, String(value));
    svg.setAttribute("viewBox", `${camera.x} ${camera.y} ${size().width * px} ${size().height * px}`);
    poses = posesOf(view.scene.tokens, camera.scale, board.hexes ? board.unit_inches * camera.scale : 0);
    /** @type {(id: string) => string} */
    const halo = (id) => (picked.includes(id) ? "#fff" : lit.includes(id) ? toneOf("warn") : "");
    const parts = [
      ...[...shade, ...view.scene.overlays, ...overlays].flatMap((one) => overlay(one, px)),
      ...poses.map((pose) => piece(pose, px, view.sides, halo(pose.token.id))),
      ...(touch?.to ? inHand(px) : []),
    ];
    rest.replaceChildren(...parts.map((part) => part || ""));
  }

  // The largest scale at which all these are in sight about their middle.
  /** @type {(points: Point[]) => number} */
  function holding(points) {
    const centre = middle(points);
    const [across, down] = [0, 1].map((axis) => 2 * Math.max(...points.map((point) => Math.abs(point[axis] - centre[axis]))));
    return Math.min((size().width - 2 * MARGIN) / across, (size().height - 2 * MARGIN) / down);
  }

  /** @type {(points: Point[]) => void} */
  function centre(points) {
    wanted = points;
    draw();
  }

  /** @type {(points: Point[]) => void} */
  function include(points) {
    if (touch) return;
    const [left, top] = onTable([size().left + THUMB, size().top + THUMB]);
    const [right, bottom] = onTable([size().right - THUMB, size().bottom - THUMB]);
    const tooSmall = points.length === 1 && shown?.board && camera.scale < comfortable() * SMALLEST_EASY;
    if (tooSmall || !points.every(([x, y]) => left <= x && x <= right && top <= y && y <= bottom)) centre(points);
  }

  function fit() {
    look([0, 0], 0);
    draw();
  }

  /** @type {(from: Point, to: Point, factor: number) => void} */
  function move(from, to, factor) {
    const [x, y] = onTable(from);
    const { left, top, width, height } = size();
    const scale = Math.min(Math.max(camera.scale * factor, whole()), 90);
    look([x + (left + width / 2 - to[0]) / scale, y + (top + height / 2 - to[1]) / scale], scale);
    draw();
  }

  // The nearest that is within a thumb's reach.
  /** @type {(point: Point) => Token} */
  function tokenAt(point) {
    /** @type {(pose: Pose) => number} */
    const gap = (pose) => apart(pose.at, point) * camera.scale;
    const near = poses.filter((pose) => gap(pose) <= Math.max(pose.r * 1.2, THUMB));
    return near.sort((a, b) => Number(a.token.out) - Number(b.token.out) || gap(a) - gap(b))[0]?.token ?? null;
  }

  svg.onpointerdown = ({ pointerId, clientX, clientY }) => {
    if (!camera.scale) return;
    touch = { token: tokenAt(onTable([clientX, clientY])), from: [clientX, clientY], moved: fingers.size > 0 };
    fingers.set(pointerId, [clientX, clientY]);
    svg.setPointerCapture(pointerId);
  };
  svg.onpointermove = ({ pointerId, clientX, clientY }) => {
    const from = fingers.get(pointerId);
    /** @type {Point} */
    const to = [clientX, clientY];
    if (!from || !touch) return;
    const other = [...fingers].find(([id]) => id !== pointerId)?.[1];
    fingers.set(pointerId, to);
    if (!touch.moved && apart(touch.from, to) > SLOP) Object.assign(touch, { moved: true, held: touch.token && grabs(touch.token) });
    if (other) move(other, other, apart(to, other) / (apart(from, other) || 1));
    else if (touch.held) {
      touch.to = onTable(to);
      draw();
    } else if (touch.moved) move(from, to, 1);
  };
  svg.onpointerup = ({ pointerId, clientX, clientY }) => {
    if (!fingers.delete(pointerId) || fingers.size || !touch) return;
    const { token, moved, held } = touch;
    touch = null;
    if (held) dropped(token, onTable([clientX, clientY]));
    else if (!moved) tapped(token, onTable([clientX, clientY]));
    draw();
  };
  svg.onpointercancel = ({ pointerId }) => {
    fingers.delete(pointerId);
    touch = null;
    draw();
  };
  svg.onwheel = (event) => {
    event.preventDefault();
    move([event.clientX, event.clientY], [event.clientX, event.clientY], event.deltaY < 0 ? 1.2 : 1 / 1.2);
  };
  // A picture that was cut off is asked for again with the next frame.
  ground.onerror = () => ground.removeAttribute("href");
  svg.replaceChildren(ground, rest);
  // A map that was squeezed for a while does not stay a thumbnail.
  new ResizeObserver(() => {
    if (shown?.board && camera.scale && camera.scale < whole() * 0.9) wanted ??= poses.filter((pose) => shown.picked.includes(pose.token.id)).map((pose) => pose.at);
    draw();
  }).observe(svg);
  /** @type {(points: Point[]) => boolean} Whether they can all be in sight at a size that a thumb can work with. */
  const canHold = (points) => !shown?.board || !size().width || holding(points) >= comfortable() * SMALLEST_EASY;
  return { draw, centre, include, canHold, fit };
}
