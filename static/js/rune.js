// Placing a card or a piece in Rune: tap it, tap the table, turn it, read the preview, confirm.
// The script knows no rule. The page lists the places that fit, and the server judges any other.

import { cellAt, drawOverlay, frameOf, hasSmallCells, reveal, sizeOf } from "./rune-table.js";
import { root, view } from "./table.js";

const byId = (id) => document.getElementById(id);
const form = () => byId("rune-picker");
const things = () => [...form().querySelectorAll("[data-thing]")];
const textOf = ({ x, y, turns }) => `${x} ${y} ${turns}`;
const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);

let question = null;
let chosen = { index: 0, turns: 0, cell: null };
let verdict = null;
let pendingPreview = null;
// What set the zoom during this decision: the "button", a "tap" on the table, or nothing.
let zoomedBy = null;

const thing = () => things()[chosen.index];
const isCard = () => thing().dataset.thing.startsWith("card");
const place = () => chosen.cell && { ...chosen.cell, turns: chosen.turns };

function parsePlace(text) {
  const [x, y, turns] = text.split(" ").map(Number);
  return { x, y, turns };
}

const places = () => thing().dataset.places.split(",").filter(Boolean).map(parsePlace);

function choose(changes) {
  chosen = { ...chosen, ...changes };
  if (chosen.cell) chosen.cell = withinFrame(chosen.cell);
  pendingPreview?.abort();
  verdict = null;
  draw();
  if (!chosen.cell) return;
  reveal();
  preview();
}

function choosePlace({ x, y, turns }, index = chosen.index) {
  choose({ index, turns, cell: { x, y } });
}

function withinFrame({ x, y }) {
  const { left, top, columns, rows } = frameOf();
  const { width, height } = sizeOf(isCard(), chosen.turns);
  const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
  return { x: clamp(x, left, left + columns - width), y: clamp(y, top, top + rows - height) };
}

async function preview() {
  const { signal } = (pendingPreview = new AbortController());
  const fields = new URLSearchParams(new FormData(form()));
  const offline = { note: byId("rune-note").dataset.offline };
  const answer = await fetch(`${form().dataset.preview}?${fields}`, { signal })
    .then((response) => (response.ok ? response.json() : offline))
    .catch(() => offline);
  if (signal.aborted) return;
  verdict = answer;
  draw();
}

// The places are stepped through in order. From anywhere else, the nearest one comes first.
function nextPlace() {
  const [all, now] = [places(), place()];
  if (!now || !all.length) return all.find(({ turns }) => turns === chosen.turns) ?? all[0];
  const index = all.findIndex((each) => textOf(each) === textOf(now));
  if (index >= 0) return all[(index + 1) % all.length];
  const distance = ({ x, y, turns }) => Math.hypot(x - now.x, y - now.y) + (turns === now.turns ? 0 : 1.5);
  return all.reduce((best, each) => (distance(each) < distance(best) ? each : best));
}

function nudge(across, down) {
  const { left, top, columns, rows } = frameOf();
  const middle = { x: left + Math.floor(columns / 2) - 1, y: top + Math.floor(rows / 2) - 1 };
  choose({ cell: chosen.cell ? { x: chosen.cell.x + across, y: chosen.cell.y + down } : middle });
}

function nameOf({ x, y, turns }) {
  const { left, top } = frameOf();
  const { place: where, turned } = byId("rune-places").dataset;
  const name = fill(where, { row: y - top + 1, column: x - left + 1 });
  return isCard() ? `${name}, ${fill(turned, { turns })}` : name;
}

function draw() {
  const now = place();
  form().elements.thing.value = thing().dataset.thing;
  form().elements.place.value = now ? textOf(now) : "";
  for (const button of things()) button.setAttribute("aria-pressed", button === thing());
  if (isCard()) {
    for (const button of things()) {
      const angle = button === thing() ? 90 * chosen.turns : 0;
      button.querySelector("use").setAttribute("transform", `rotate(${angle})`);
    }
  }
  const fits = Boolean(now) && places().some((each) => textOf(each) === textOf(now));
  byId("rune-confirm").disabled = !(fits || verdict?.fits);
  const picture = thing().querySelector("svg > *");
  drawOverlay({ picture, isCard: isCard(), place: now, fits, marks: verdict?.marks ?? [], spots: places() });
  drawList(fits ? textOf(now) : "");
  drawNote(now);
}

function drawList(value) {
  const list = byId("rune-places");
  const listed = `${question} ${chosen.index}`;
  // Refilling it would close it under the finger.
  if (list.listed !== listed) {
    const options = places().map((each) => new Option(nameOf(each), textOf(each)));
    list.replaceChildren(new Option(list.dataset.none, ""), ...options);
    list.listed = listed;
  }
  list.value = value;
}

function drawNote(now) {
  const note = byId("rune-note");
  const { before, nowhere } = note.dataset;
  const waiting = places().length ? before : nowhere;
  note.dataset.fits = verdict?.fits ?? "";
  // A screen reader hears the place with its verdict, once.
  const text = now ? (verdict?.note ?? "") : waiting;
  const where = verdict ? `${nameOf(now)}. ` : "";
  if (note.textContent === where + text) return;
  const spoken = Object.assign(document.createElement("span"), { className: "visually-hidden", textContent: where });
  note.replaceChildren(spoken, text);
  const details = verdict?.details ?? [];
  const items = details.map((line) => Object.assign(document.createElement("li"), { textContent: line }));
  byId("rune-clashes").replaceChildren(...items);
}

function press(button) {
  const { dataset } = button;
  if ("thing" in dataset) choose({ index: things().indexOf(button) });
  else if ("turn" in dataset) choose({ turns: (chosen.turns + 1) % 4 });
  else if ("nudge" in dataset) nudge(...dataset.nudge.split(" ").map(Number));
  else if ("next" in dataset && places().length) choosePlace(nextPlace());
  else if ("hint" in dataset) {
    choosePlace(parsePlace(dataset.place), things().findIndex((each) => each.dataset.thing === dataset.hint));
  }
}

function zoom(isEnlarged, by) {
  root.toggleAttribute("data-enlarged", isEnlarged);
  zoomedBy = by;
  reveal({ centred: true });
}

// A finger on small cells is also a request to look closer, until this choice is made.
function tapTable(event) {
  choose({ cell: cellAt(event, sizeOf(isCard(), chosen.turns)) });
  if (!zoomedBy && matchMedia("(any-pointer: coarse)").matches && hasSmallCells()) zoom(true, "tap");
}

root.addEventListener("click", (event) => {
  if (event.target.closest("#rune-zoom")) zoom(!root.hasAttribute("data-enlarged"), "button");
  if (!form()) return;
  const button = event.target.closest("#rune-picker button");
  if (button) press(button);
  else if (event.target.closest("#rune-table")) tapTable(event);
});

root.addEventListener("change", ({ target }) => {
  if (target.id === "rune-places" && target.value) choosePlace(parsePlace(target.value));
});

// A choice lasts for as long as its decision does, whatever else an update changes.
view.onShown(() => {
  const asked = form()?.elements.prompt.value ?? null;
  if (asked !== question) {
    pendingPreview?.abort();
    if (zoomedBy === "tap") zoom(false, null);
    zoomedBy = null;
    [question, verdict, chosen] = [asked, null, { index: 0, turns: 0, cell: null }];
  }
  if (asked) draw();
  else byId("rune-overlay").replaceChildren();
});
