// Choosing a place: tap a field, turn the tile, confirm.
// A picker is a form whose <select> lists every legal place; the board only mirrors that list.

import { cornerOf, FIELD_SIZE } from "./board.js";

const SVG = "http://www.w3.org/2000/svg";

function shape(name, attributes) {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

function placesOf(form) {
  return [...form.elements.place.options].filter((option) => option.value).map((option) => {
    const [field, openings] = option.value.split(" ");
    return { value: option.value, field, openings, rank: Number(option.dataset.rank), option };
  });
}

const best = (places) => places.reduce((a, b) => (b.rank < a.rank ? b : a));
const after = (list, item, step) => list[(list.indexOf(item) + step + list.length) % list.length];

export function watchPickers(root, view, board) {
  let form = null;
  let question = null;
  let places = [];
  let chosen = null;

  // Of the pickers that are not folded away, the one opened last has the board.
  function activeForm() {
    const unfolded = [...root.querySelectorAll("form[data-picker]")].filter(
      (candidate) => !candidate.closest("details:not([open])"),
    );
    return unfolded.findLast((candidate) => candidate.closest("details")) ?? unfolded[0] ?? null;
  }

  function refresh() {
    form = activeForm();
    places = form ? placesOf(form) : [];
    const asked = form && `${form.getAttribute("id")} ${form.elements.prompt.value}`;
    const isNew = asked !== question;
    question = asked;
    chosen = isNew ? null : (places.find((place) => place.value === chosen?.value) ?? null);
    draw();
    if (isNew && places.length) board.reveal([best(places).field]);
  }

  function choose(place) {
    if (!place) return;
    chosen = place;
    draw();
    board.reveal([place.field]);
  }

  const fields = () => [...new Set(places.map((place) => place.field))];
  const onField = (field) => places.filter((place) => place.field === field);

  function draw() {
    root.querySelector(".board-overlay")?.replaceChildren(...fields().map(target));
    if (!form) return;
    form.elements.place.value = chosen?.value ?? "";
    for (const button of form.querySelectorAll("[data-needs-place]")) button.disabled = !chosen;
    const turns = chosen ? onField(chosen.field) : [];
    for (const button of form.querySelectorAll("[data-turn]")) button.disabled = turns.length < 2;
    for (const button of form.querySelectorAll("[data-openings]")) {
      button.disabled = Boolean(chosen) && !turns.some((place) => place.openings === button.dataset.openings);
      button.setAttribute("aria-pressed", chosen?.openings === button.dataset.openings);
    }
    if (chosen?.openings) form.querySelector(".hand .tile use")?.setAttribute("href", `#t-${chosen.openings}`);
    const note = form.querySelector(".hand-note");
    const warning = chosen?.option.dataset.warning;
    const text = chosen ? (warning ?? chosen.option.text) : note.dataset.before;
    if (note.textContent !== text) note.textContent = text;
    note.classList.toggle("warns", Boolean(warning));
  }

  function target(field) {
    const { x, y } = cornerOf(field);
    const isChosen = field === chosen?.field;
    const group = shape("g", {
      class: isChosen ? "target chosen" : "target",
      transform: `translate(${x} ${y})`,
      "data-field": field,
    });
    if (isChosen && chosen.openings) {
      group.append(shape("use", { href: `#t-${chosen.openings}`, class: form.dataset.colour }));
    }
    group.append(shape("rect", { x: 1.5, y: 1.5, width: FIELD_SIZE - 3, height: FIELD_SIZE - 3, rx: 4 }));
    if (!isChosen && places[0].openings) group.append(shape("path", { d: "M20 14v12M14 20h12" }));
    return group;
  }

  const controls = {
    isActive: () => form !== null,
    turn: () => chosen && choose(after(onField(chosen.field), chosen, 1)),
    hint: () => choose(best(places)),
    step(direction) {
      choose(chosen ? best(onField(after(fields(), chosen.field, direction))) : best(places));
    },
    confirm: () => chosen && form.requestSubmit(),
  };

  root.addEventListener("click", ({ target: tapped }) => {
    const control = tapped.closest("[data-field], [data-turn], [data-hint], [data-openings], [data-choose]");
    if (!control || !form) return;
    const { field, openings, choose: value } = control.dataset;
    if (field && field === chosen?.field) controls.turn();
    else if (field) choose(best(onField(field)));
    else if (value) choose(places.find((place) => place.value === value));
    else if (openings) chooseTurned(openings);
    else if ("turn" in control.dataset) controls.turn();
    else controls.hint();
    if (field) board.approach(field);
  });

  function chooseTurned(openings) {
    const fitting = (chosen ? onField(chosen.field) : places).filter((place) => place.openings === openings);
    if (fitting.length) choose(best(fitting));
  }

  root.addEventListener("change", ({ target: changed }) => {
    if (changed.form !== form || changed.name !== "place") return;
    chosen = places.find((place) => place.value === changed.value) ?? null;
    draw();
    if (chosen) board.reveal([chosen.field]);
  });
  root.addEventListener("toggle", refresh, true);
  view.onShown(refresh);
  return controls;
}
