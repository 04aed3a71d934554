// The seconds that are left to cut into a hidden move. The console keeps the time, and this only shows it.

import { keep, recall } from "./kept.js";
import { button, make } from "./parts.js";

/** @type {(ticket: string, seconds: number, stop: () => void) => HTMLElement} */
export function countdown(ticket, seconds, stop) {
  const [timed, was] = recall("countdown", ["", 0]);
  const ends = Number(timed === ticket ? was : keep("countdown", [ticket, Date.now() + 1000 * seconds])[1]);
  const words = make("b");
  const show = () => {
    words.textContent = `Fire is held in ${Math.max(0, Math.ceil((ends - Date.now()) / 1000))} s`;
  };
  const timer = setInterval(() => (words.isConnected ? show() : clearInterval(timer)), 200);
  show();
  return make("div.spread.countdown", words, button("pill", stop, "More time"));
}
