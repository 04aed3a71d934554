// The words of a View as elements. Text only ever goes in as text nodes, never as markup.

const DIE_COLOURS = { red: "#f0736b", yellow: "#f4d35e", blue: "#6cb2f5", green: "#6fd39b" };
const MARKS = { pips: "●○", boxes: "■□", hearts: "♥♡", bullets: "▮▯" };

export const colours = {};
export const toneOf = (tone) => `var(--${tone})`;
export const sideColour = (side) => (Object.hasOwn(colours, side) ? colours[side] : "#9aa3b1");
export const titled = (id) => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");
const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export function make(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  element.append(...present(children));
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...present(children));
}

export function toned(element, colour) {
  if (colour) element.style.setProperty("--tone", colour);
  return element;
}

export function button(classes, onclick, ...children) {
  return Object.assign(make(`button.${classes}`, ...children), { onclick });
}

export const chip = (one) => toned(make("span.chip", one.text), toneOf(one.tone));

export function die({ face, style, colour }) {
  const count = (name) => face.symbols.find(([symbol]) => symbol === name)?.[1] ?? 0;
  const symbols = "♥\ufe0e".repeat(count("heart")) + "▮".repeat(count("bullet"));
  const numbered = !face.label || (style === "symbols" && /^\d/.test(face.label));
  const text = numbered ? `${face.value}${style === "bearing" ? "°" : ""}` : titled(face.label);
  const tone = style !== "symbols" && Object.hasOwn(colours, colour) ? colours[colour] : DIE_COLOURS[colour];
  return toned(make("span.die", text, symbols && make("small", symbols)), tone);
}

export function card(one) {
  const element = make(`span.card.${one.face_up ? "" : "down"}.${one.spent ? "spent" : ""}`, one.title);
  return toned(element, one.tone && one.tone !== "plain" ? toneOf(one.tone) : sideColour(one.side));
}

export const tray = (one) => make("div.row", make("small", one.title), one.cards.map(card), one.dice.map(die));
export const rolls = (all) => all.length > 0 && make("div.row", all.map((roll) => roll.dice.map(die)));

function track({ name, value, most, tone, style }) {
  const marks = most <= 16 && value >= 0 && value <= most && MARKS[style];
  const text = marks ? `${marks[0]}\ufe0e`.repeat(value) + marks[1].repeat(most - value) : `${value}${most ? `/${most}` : ""}`;
  return make("span", make("small", `${name} `), toned(make("span.track", text), toneOf(tone)));
}

export function grid({ title, columns, rows }) {
  const line = (cells, tag) => make("tr", cells.map((cell) => make(tag, cell)));
  return [make("h2", title), make("table", line(columns, "th"), rows.map((cells) => line(cells, "td")))];
}

export function sheet(token) {
  return make(
    `div.sheet.${token.out ? "out" : ""}`,
    make("div.spread", make("h3", token.name), make("small", token.player || token.detail)),
    make("div.row", token.chips.map(chip)),
    make("div.row", token.stats.map((stat) => make("span.stat", make("small", stat.name), stat.value))),
    make("div.row", token.tracks.map(track)),
    token.notes.map((note) => make("p.muted", note)),
    token.sheets.map(grid),
  );
}

const unfolded = new Set();

// What has been unfolded stays so when the page is drawn again.
function why({ step, text, why: facts }) {
  const key = `${step}/${text}`;
  const fact = ({ name, value, note }) =>
    value ? [make("div.spread", make("span", name), make("b", value)), note && make("small", note)] : make("p", name, note && `: ${note}`);
  const details = Object.assign(make("details", make("summary", "Why?"), facts.map(fact)), { open: unfolded.has(key) });
  details.ontoggle = () => (details.open ? unfolded.add(key) : unfolded.delete(key));
  return details;
}

export function entry(line) {
  const when = line.turn ? `${line.turn} · ${titled(line.phase)}` : titled(line.phase);
  return make("div.entry", make("small", when), make("p", line.text), rolls(line.rolls), line.why.length > 0 && why(line));
}
