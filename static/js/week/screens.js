// A page that shows one sentence at a time, large, and says it when asked.

import { localVoice, sayWith, stopSpeaking } from "../speech.js";

const noVoice = document.getElementById("no-voice");

export function showScreen(screen, focus = screen.querySelector("[data-sentence]")) {
  stopSpeaking();
  noVoice.hidden = true;
  for (const each of document.querySelectorAll("[data-screen]")) each.hidden = each !== screen;
  focus.focus({ preventScroll: true });
}

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-say]")) return;
  const sentence = document.querySelector("[data-screen]:not([hidden]) [data-sentence]");
  const voice = localVoice(sentence.closest("[lang]").lang);
  noVoice.hidden = Boolean(voice);
  if (voice) sayWith(voice, sentence.textContent);
});

// A browser begins to load its voices when it is first asked for them.
localVoice();
