// Which of a mission's steps the player has ticked. Only this phone knows.

import { OWN_KEYS } from "./kept.js";

export const isTicked = (step) => localStorage.getItem(OWN_KEYS + step) !== null;

export function setTick(step, ticked) {
  if (ticked) localStorage.setItem(OWN_KEYS + step, "");
  else localStorage.removeItem(OWN_KEYS + step);
}

// The page itself ticks the steps of a mission that is done.
export function showTicks() {
  for (const box of document.querySelectorAll("[data-tick]")) {
    box.checked = box.defaultChecked || isTicked(box.dataset.tick);
  }
}
