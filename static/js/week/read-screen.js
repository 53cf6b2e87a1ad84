// Reads aloud what is in view, and outlines each piece as it is said, so that a picture gets its words.

import { localVoice, stopSpeaking, utteranceOf } from "../speech.js";

const CONTROLS = "label, a.button, a.list-link, button, summary";
const PASSAGES = "h1, h2, h3, legend, p, blockquote, dt, dd, li, div";
const UNREAD = "svg, script, textarea, select, .visually-hidden, [data-speak], #read-screen, details:not([open]) > :not(summary)";
const button = document.getElementById("read-screen");
const noVoice = document.getElementById("no-voice");

function isInView(piece) {
  const { top, bottom } = piece.getBoundingClientRect();
  const bars = [...document.querySelectorAll(".thumb-nav, .send-bar")].filter((bar) => bar.offsetHeight && !bar.contains(piece));
  return bottom > 0 && top < innerHeight && !bars.some((bar) => isUnder(bar, top));
}

function isUnder(bar, top) {
  const covered = bar.getBoundingClientRect();
  return top >= covered.top && top < covered.bottom;
}

function piecesInView() {
  const pieces = new Map();
  const texts = document.createTreeWalker(document.getElementById("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: holder, data } = texts.currentNode;
    if (!data.trim() || holder.closest(UNREAD) || !holder.getClientRects().length) continue;
    const piece = holder.closest(CONTROLS) ?? holder.closest(PASSAGES) ?? holder;
    pieces.set(piece, [...(pieces.get(piece) ?? []), data.trim()]);
  }
  return [...pieces].filter(([piece]) => isInView(piece));
}

function outline(piece) {
  document.querySelector(".being-read")?.classList.remove("being-read");
  piece?.classList.add("being-read");
}

function readScreen(pageVoice) {
  for (const [piece, words] of piecesInView()) {
    const utterance = utteranceOf(localVoice(piece.closest("[lang]").lang) ?? pageVoice, words.join(" "));
    utterance.onstart = () => outline(piece);
    utterance.onend = utterance.onerror = () => piece.classList.remove("being-read");
    speechSynthesis.speak(utterance);
  }
}

button.addEventListener("click", () => {
  const voice = localVoice();
  if (!voice) {
    noVoice.hidden = !noVoice.hidden;
    return;
  }
  const wasReading = speechSynthesis.speaking;
  noVoice.hidden = true;
  stopSpeaking();
  outline(null);
  if (!wasReading) readScreen(voice);
});
addEventListener("pagehide", stopSpeaking);

// A browser begins to load its voices when it is first asked for them.
localVoice();
