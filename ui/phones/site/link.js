// The line to the console. It mends itself, and the console sends everything afresh each time that it opens.
// A tap is numbered, and kept and sent again until a frame says that it was heard. The console skips a repeat.

import { keep, newId, recall } from "./kept.js";
import { settle } from "./taps.js";

/** @import { Frame } from "frames" */
/** @typedef {{opened(): void, heard(frame: Frame): void, status(text: string, final?: boolean): void}} Listeners */
/** @typedef {{send(message: object): boolean, say(message: object): void, busy(): boolean}} Link */

const REVOKED = 4001;
const CHECK_MS = 1000;
const PING_MS = 2000;
const WORRY_MS = 3000;
const PATIENCE_MS = [5000, 8000, 12000];

/** @type {(on: Listeners) => Link} */
export function connect({ opened, heard, status }) {
  const page = keep("page", recall("page", newId()));
  /** @type {{n: number, message: object}} */
  let last = recall("last", { n: 0, message: null });
  /** @type {WebSocket} */
  let socket = null;
  let lastHeard = 0;
  // Since when an answer has been due. A phone that slept has not been waiting.
  let dueSince = 0;
  let failures = 0;
  let revoked = false;

  function refuse() {
    revoked = true;
    status("This code is no longer in use. Ask the umpire for a new one.", true);
  }

  function worry() {
    if (!revoked) status(`No link to the console. ${last.message ? "Your tap is kept, and will be sent." : "Trying again…"}`);
  }

  /** @type {(now: typeof last) => void} */
  function hold(now) {
    last = keep("last", now);
    document.body.classList.toggle("busy", Boolean(last.message));
  }

  /** @type {(message: object) => void} */
  function say(message) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ ...message, page }));
  }

  function ping() {
    dueSince ||= Date.now();
    say({ type: "ping" });
  }

  /** @type {(event: MessageEvent) => void} */
  function hear({ data }) {
    [lastHeard, dueSince, failures] = [Date.now(), 0, 0];
    status("");
    const frame = JSON.parse(data);
    if ("page" in frame && frame.page !== page) return;
    if (frame.heard >= last.n) hold({ n: frame.heard, message: null });
    heard(frame);
  }

  function open() {
    if (socket) Object.assign(socket, { onopen: null, onclose: null, onmessage: null }).close();
    dueSince = Date.now();
    socket = new WebSocket(`ws://${location.host}${location.pathname.replace(/[^/]*$/, "")}live`);
    socket.onmessage = hear;
    socket.onopen = () => {
      say({ type: "hello" });
      opened();
      if (last.message) say({ ...last.message, n: last.n });
    };
    socket.onclose = ({ code }) => {
      if (code === REVOKED) return refuse();
      fetch("phone.css").then((response) => response.status === 404 && refuse(), () => {});
      return worry();
    };
  }

  // Out of range, or with the laptop asleep, a socket looks open and is dead. Only silence shows it.
  function check() {
    const silence = dueSince ? Date.now() - dueSince : 0;
    if (revoked) return;
    if (silence >= WORRY_MS) worry();
    if (socket.readyState > WebSocket.OPEN) open();
    else if (silence >= (PATIENCE_MS[failures] ?? PATIENCE_MS.at(-1))) {
      failures += 1;
      open();
    } else if (!dueSince && Date.now() - lastHeard >= PING_MS) ping();
  }

  /** @type {Link["send"]} */
  function send(message) {
    if (last.message) return false;
    hold({ n: last.n + 1, message });
    settle();
    say({ ...message, n: last.n });
    if (socket.readyState === WebSocket.OPEN && !dueSince) dueSince = Date.now();
    else if (socket.readyState !== WebSocket.OPEN || Date.now() - dueSince >= WORRY_MS) worry();
    return true;
  }

  hold(last);
  open();
  setInterval(check, CHECK_MS);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
  return { send, say, busy: () => Boolean(last.message) };
}
