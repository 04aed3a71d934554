// The second half of a double tap must not land on whatever the first has brought up.

const SETTLE_MS = 350;
const WARY_MS = 1200;

/** @type {Record<string, number>} */
const timers = {};

/** @type {(name: string, ms: number) => void} */
function forAMoment(name, ms) {
  document.body.classList.add(name);
  clearTimeout(timers[name]);
  timers[name] = setTimeout(() => document.body.classList.remove(name), ms);
}

// Whether the table ignores taps.
export const settling = () => document.body.classList.contains("numb");

// For a moment, nothing of the class `acts` can be tapped.
export const settleButtons = () => forAMoment("settling", SETTLE_MS);

// Nor can the table. Call it when a tap there has come to mean something else.
export function settle() {
  forAMoment("numb", SETTLE_MS);
  settleButtons();
}

// What ends the go comes up where Cancel was, so it waits for longer.
export const beWary = () => forAMoment("wary", WARY_MS);
