// The second half of a double tap must not land on whatever the first has brought up.

const SETTLE_MS = 350;

/** @type {number} */
let timer = null;

export const settling = () => document.body.classList.contains("settling");

// For a moment, nothing of the class `acts` can be tapped. Call it when the controls change.
export function settle() {
  document.body.classList.add("settling");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("settling"), SETTLE_MS);
}
