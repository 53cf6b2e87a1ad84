// The answer board: a tap on a picture shows its sentence to the person at the desk.

import { showScreen } from "./screens.js";

const board = document.getElementById("answers");

for (const answer of board.querySelectorAll("[aria-controls]")) {
  const screen = document.getElementById(answer.getAttribute("aria-controls"));
  answer.addEventListener("click", () => showScreen(screen));
  screen.querySelector("[data-close]").addEventListener("click", () => showScreen(board, answer));
}

// The board opens from the mission, a step or the card for the desk, and leads back to the same.
document.getElementById("leave-answers").addEventListener("click", (event) => {
  if (!document.referrer.startsWith(location.origin) || history.length < 2) return;
  event.preventDefault();
  history.back();
});
