// Rune's table: which cell a tap means, and what is drawn over it while a move is being chosen.

const SVG = "http://www.w3.org/2000/svg";
const UNIT = 10;
const COMFORTABLE_CELL = 40;

const table = () => document.getElementById("rune-table");
const centreOf = (x, y, width = 1, height = 1) => `translate(${(x + width / 2) * UNIT} ${(y + height / 2) * UNIT})`;

function shape(name, attributes) {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

export function frameOf() {
  const { x, y, width, height } = table().viewBox.baseVal;
  return { left: x / UNIT, top: y / UNIT, columns: width / UNIT, rows: height / UNIT };
}

export function sizeOf(isCard, turns) {
  if (!isCard) return { width: 1, height: 1 };
  return turns % 2 ? { width: 3, height: 2 } : { width: 2, height: 3 };
}

// The whole table is on show, so its cells shrink as it grows.
export const hasSmallCells = () => table().getScreenCTM().a * UNIT < COMFORTABLE_CELL;

// The top left cell of something whose middle is under the finger.
export function cellAt({ clientX, clientY }, { width, height }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(table().getScreenCTM().inverse());
  return { x: Math.round(x / UNIT - width / 2), y: Math.round(y / UNIT - height / 2) };
}

// `spots` are the places that fit. A card has too many to show, so only a piece's are dotted.
export function drawOverlay({ picture, isCard, place, fits, marks, spots }) {
  const dots = (isCard ? [] : spots).map(({ x, y }) =>
    shape("circle", { class: "spot", cx: 3.3, cy: 3.3, r: 1, transform: centreOf(x, y) }),
  );
  const crosses = marks.map(cross);
  const held = place ? [ghost(picture, isCard, place, fits)] : [];
  document.getElementById("rune-overlay").replaceChildren(...dots, ...held, ...crosses);
}

// The card hides what it covers, so a marked rune under it is shown small in the corner.
function cross({ cell, under }) {
  const group = shape("g", { class: "clash", transform: centreOf(...cell) });
  group.append(shape("use", { href: "#rune-clash" }));
  if (under) group.append(shape("use", { href: `#rune-${under}`, transform: "translate(-2.6 2.6) scale(.55)" }));
  return group;
}

function ghost(picture, isCard, { x, y, turns }, fits) {
  const { width, height } = sizeOf(isCard, turns);
  const group = shape("g", { class: "ghost", transform: centreOf(x, y, width, height) });
  const [across, down] = [width * UNIT + 1, height * UNIT + 1];
  const box = { x: -across / 2, y: -down / 2, width: across, height: down, rx: 1.6 };
  group.append(picture.cloneNode(true), shape("rect", { class: fits ? "halo fits" : "halo", ...box }));
  return group;
}

// Scrolls an enlarged table, and never the page.
export function reveal({ centred = false } = {}) {
  const pane = document.getElementById("board-window");
  const wanted = (pane.querySelector(".ghost") ?? table()).getBoundingClientRect();
  const shown = pane.getBoundingClientRect();
  const isInSight =
    wanted.left >= shown.left && wanted.right <= shown.right && wanted.top >= shown.top && wanted.bottom <= shown.bottom;
  if (isInSight && !centred) return;
  pane.scrollBy((wanted.left + wanted.right - shown.left - shown.right) / 2, (wanted.top + wanted.bottom - shown.top - shown.bottom) / 2);
}
