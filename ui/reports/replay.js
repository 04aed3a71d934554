"use strict";
(() => {
  const PACE = 1400;
  const byId = (id) => document.getElementById(id);
  const { sides, pictures, frames } = JSON.parse(byId("reel").textContent);
  const slider = byId("frame");
  const pieces = new Map();
  let timer = 0;

  function put(parent, tag, text, className = "") {
    const made = parent.appendChild(document.createElement(tag));
    return Object.assign(made, { textContent: text, className });
  }

  /** A frame holds only what has changed since the one before it. */
  function upTo(number, part) {
    const all = Object.assign({}, ...frames.slice(0, number + 1).map((frame) => frame[part]));
    return new Map(Object.entries(all).filter(([, one]) => one));
  }

  function showTable(number) {
    const frame = frames[number];
    const ground = pictures[frame.ground];
    byId("table").hidden = !ground;
    if (!ground) return;
    const [width, height] = ground.size;
    const now = upTo(number, "table");
    byId("ground").src = ground.url;
    byId("table").style.maxWidth = `${width}px`;
    for (const [id, image] of pieces) image.hidden = !now.has(id);
    for (const [id, [x, y, picture, depth]] of now) {
      if (!pieces.has(id)) pieces.set(id, Object.assign(put(byId("table"), "img", "", "piece"), { alt: "" }));
      const { url, size } = pictures[picture];
      const place = { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` };
      pieces.get(id).src = url;
      Object.assign(pieces.get(id).style, place, { width: `${(100 * size[0]) / width}%`, zIndex: depth });
    }
    byId("marks").setAttribute("viewBox", `0 0 ${width} ${height}`);
    byId("marks").replaceChildren(...frame.marks.map(mark));
  }

  function mark(numbers) {
    const names = numbers.length === 3 ? ["cx", "cy", "r"] : ["x1", "y1", "x2", "y2"];
    const made = document.createElementNS(byId("marks").namespaceURI, numbers.length === 3 ? "circle" : "line");
    for (const [at, name] of names.entries()) made.setAttribute(name, numbers[at]);
    return made;
  }

  function showRoster(number) {
    byId("roster").replaceChildren();
    const lists = sides.map((side) => {
      const list = put(byId("roster"), "div", "");
      put(list, "h3", side.name).style.color = side.ink;
      return list;
    });
    for (const [id, [side, name, standing, out]] of upTo(number, "roster")) {
      const changed = number > 0 && id in frames[number].roster;
      const line = put(lists[side], "p", "", `${out ? "out" : ""} ${changed ? "changed" : ""}`);
      put(line, "b", name);
      put(line, "span", ` ${standing}`);
    }
  }

  function show(wanted) {
    const number = Math.max(0, Math.min(frames.length - 1, wanted));
    const { turn, said } = frames[number];
    slider.value = number;
    byId("when").textContent = `${turn ? `Turn ${turn}` : "Set-up"} · ${number + 1} of ${frames.length}`;
    byId("said").textContent = said.join(" ");
    showTable(number);
    showRoster(number);
    if (number === frames.length - 1) play(false);
  }

  function play(on) {
    clearInterval(timer);
    if (on && slider.valueAsNumber === frames.length - 1) show(0);
    timer = on ? setInterval(() => show(slider.valueAsNumber + 1), PACE) : 0;
    byId("play").textContent = on ? "Pause" : "Play";
  }

  function go(number) {
    play(false);
    show(number);
  }

  function turn(way) {
    const starts = frames.flatMap((frame, at) => (frame.turn === frames[at - 1]?.turn ? [] : [at]));
    const beyond = [...starts, frames.length - 1].filter((at) => (at - slider.valueAsNumber) * way > 0);
    go(beyond.at(way > 0 ? 0 : -1) ?? slider.valueAsNumber);
  }

  const step = (way) => go(slider.valueAsNumber + way);
  byId("play").onclick = () => play(!timer);
  byId("back").onclick = () => step(-1);
  byId("on").onclick = () => step(1);
  byId("turn-back").onclick = () => turn(-1);
  byId("turn-on").onclick = () => turn(1);
  slider.oninput = () => go(slider.valueAsNumber);
  document.addEventListener("keydown", (event) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (way && event.target !== slider && !event.altKey && !event.metaKey) step(way);
  });
  for (const link of document.querySelectorAll("[data-frame]")) link.onclick = () => go(Number(link.dataset.frame));
  byId("player").hidden = false;
  show(0);
})();
