// One step at a time. Next ticks a step and Back unticks one, so the ticks are also the bookmark.

import { claimed } from "./phone.js";
import { showScreen } from "./screens.js";
import { isTicked, setTick } from "./step-ticks.js";

const screens = [...document.querySelectorAll("[data-screen]")];
const steps = screens.map((screen) => screen.dataset.step).filter(Boolean);
const [back, next, finish, again] = ["back", "next", "finish", "again"].map((name) => document.getElementById(`step-${name}`));
let current = 0;

function show(index) {
  current = index;
  back.disabled = index === 0;
  next.hidden = index === steps.length;
  finish.hidden = !next.hidden;
  for (const [place, mark] of document.querySelectorAll(".step-marks > li").entries()) {
    mark.classList.toggle("ticked", isTicked(steps[place]));
    mark.classList.toggle("current", place === index);
  }
  showScreen(screens[index]);
}

function resume() {
  const open = steps.findIndex((step) => !isTicked(step));
  show(open === -1 ? steps.length : open);
}

// The second half of a double tap would skip a step.
function onTap(button, act) {
  button.addEventListener("click", ({ detail }) => detail < 2 && act());
}

onTap(next, () => {
  setTick(steps[current], true);
  if (current + 1 < steps.length) show(current + 1);
  else resume();
});
onTap(back, () => {
  setTick(steps[current - 1], false);
  show(current - 1);
});
onTap(again, () => {
  for (const step of steps) setTick(step, false);
  show(0);
});

claimed.then(() => {
  resume();
  addEventListener("pageshow", ({ persisted }) => persisted && resume());
});
