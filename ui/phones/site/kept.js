// What a page remembers through a reload. A browser that refuses to store it loses only that.

/** @type {(name: string) => string} */
const keyOf = (name) => `${location.pathname} ${name}`;

/** @type {<T>(name: string, otherwise: T) => T} */
export function recall(name, otherwise) {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(name))) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @type {<T>(name: string, value: T) => T} */
export function keep(name, value) {
  try {
    sessionStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {}
  return value;
}

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
