// What an action has found so far: its facts, its odds, and findings that can be changed with a tap.

import { button, make, named, press, rolls, shownUnit, tenths } from "./parts.js";

/** @import { Chances, GridRow, Number as NumberField, Row, Workings } from "frames" */
/** @import { Child } from "./parts.js" */
/** @typedef {(key: string, value: unknown) => void} Overrule */

// It shows and takes centimetres where the umpire prefers them.
/** @type {(field: NumberField, value: number, name: string) => [HTMLElement, () => number | string]} */
export function numberBox(field, value, name) {
  const [unit, factor] = shownUnit(field.unit);
  const input = Object.assign(document.createElement("input"), { type: "number", step: "any", inputMode: "decimal" });
  input.value = value === null ? "" : String(tenths(value * factor));
  return [make("label.number", named(input, name), unit), () => input.value && Number(input.value) / factor];
}

/** @type {(row: Row, overrule: Overrule) => Child} */
function choices({ name, key, field, answer }, overrule) {
  /** @type {(label: string, value: unknown, on: boolean) => Child} */
  const choice = (label, value, on) => press(named(button("pill", () => overrule(key, value), label), `${name}: ${label}`), on);
  switch (field.kind) {
    case "flag":
      return [choice(field.yes, true, answer === true), choice(field.no, false, answer === false)];
    case "pick":
      return field.options.filter((one) => !one.why_not).map((one) => choice(one.label, one.value, one.value === answer));
    case "pick-many":
      return field.options.map(({ label, value }) => {
        const others = /** @type {string[]} */ (answer).filter((one) => one !== value);
        return choice(label, answer.includes(value) ? others : [...others, value].slice(-field.most), answer.includes(value));
      });
    case "number": {
      const band = field.bands.find(([, most]) => answer <= most);
      if (field.bands.length) return field.bands.map((one) => choice(one[0], one[1], one === band));
      const [box, read] = numberBox(field, answer, name);
      return Object.assign(box, { onchange: () => overrule(key, read()) });
    }
    default:
      return null;
  }
}

/** @type {(row: Row, overrule?: Overrule) => Child} */
function line(row, overrule) {
  const changeable = overrule && row.key && row.field && choices(row, overrule);
  if (changeable) return make("div.finding", make("small", row.name), make("div.row", changeable));
  return row.value ? make("div.spread", make("small", row.name), make("b", row.value)) : make("h2", row.name);
}

/** @type {(one: GridRow, overrule?: Overrule) => Child} */
function gridRow({ title, inputs, value, rolls: thrown, text }, overrule) {
  const counts = thrown.filter((roll) => roll.count !== null).map((roll) => make("small", `${roll.count} succeeded`));
  const head = make("div.spread", make("b", title), value, make("span", text));
  const [open, fixed] = [true, false].map((wanted) => inputs.filter((row) => (Boolean(overrule && row.key) || row.name !== title) === wanted));
  const found = fixed.length > 0 && make("small", fixed.map((row) => row.value).join(", "));
  return make("div.entry", head, open.map((one) => line(one, overrule)), found, counts, rolls(thrown));
}

/** @type {(one: Chances) => Child} */
function chances({ title, outcomes }) {
  const bars = outcomes.map(([name, share]) => {
    const bar = make("i");
    bar.style.width = `${share * 100}%`;
    return make("div.odds", make("span", name), make("span.bar", bar), make("b", `${Math.round(share * 100)}%`));
  });
  return [title !== "Odds" && make("h2", title), bars];
}

// Under a new question, what has happened is `past`, and comes last.
/** @type {(found: Workings, overrule?: Overrule, past?: boolean) => Child} */
export function workings({ rows, grid, odds, said, rolls: thrown }, overrule, past = false) {
  const [open, fixed] = [true, false].map((wanted) => rows.filter((row) => Boolean(overrule && row.key) === wanted));
  const told = said.slice(-3).map((text) => make("p", text));
  return [
    !past && told,
    open.map((row) => line(row, overrule)),
    grid.length ? grid.map((row) => gridRow(row, overrule)) : !past && rolls(thrown),
    make("div.chances", odds.map(chances)),
    make("div.facts", fixed.map((row) => line(row))),
    past && (told.length > 0 || thrown.length > 0) && make("div.past", make("h2", "Before this"), told, !grid.length && rolls(thrown)),
  ];
}
