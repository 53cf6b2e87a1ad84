// The wall's sound and motion for each new moment. Both are off unless the view says otherwise.

import { root, view } from "./table.js";

// Each tune is a few notes, in semitones from the A above middle C.
const TUNES = {
  tile: [-12],
  page: [-2],
  threat: [-9, -12],
  item: [3, 10],
  special: [3, 7, 10],
  team: [-2, 3, 7],
  arrival: [-2, 3, 7, 10],
  wonder: [-9, -2, 3, 7, 15],
};
const NOTE_GAP = 0.14;
const ATTACK = 0.04;
const NOTE_LENGTH = 0.7;
const VOLUME = 0.07;
const FADE_IN = { opacity: [0, 1], transform: ["translateY(0.6em)", "none"] };

const allowSound = document.getElementById("allow-sound");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let audio = null;
let shown = null;

const isOn = (effect) => (root.firstElementChild.dataset.effects ?? "").split(" ").includes(effect);
const cuesOnShow = () => new Map([...root.querySelectorAll("[data-cue]")].map((cue) => [cue.textContent, cue]));
const tileCount = () => root.querySelectorAll('#act-moves use[href^="#t-"][x]').length;

function playNote(semitones, start) {
  const tone = audio.createOscillator();
  const gain = audio.createGain();
  tone.frequency.value = 440 * 2 ** (semitones / 12);
  gain.gain.setValueAtTime(0, start);
  gain.gain.setTargetAtTime(VOLUME, start, ATTACK / 3);
  gain.gain.setTargetAtTime(0, start + ATTACK, NOTE_LENGTH / 7);
  tone.connect(gain).connect(audio.destination);
  tone.start(start);
  tone.stop(start + NOTE_LENGTH);
}

// Notes given to a suspended context would all sound at once when it woke.
function play(tune) {
  if (audio?.state !== "running") return;
  TUNES[tune].forEach((semitones, index) => playNote(semitones, audio.currentTime + index * NOTE_GAP));
}

// A browser plays nothing until someone has clicked the page.
function offerSound() {
  allowSound.hidden = audio?.state !== "suspended";
}

function followSoundSetting() {
  if (isOn("sound") && !audio && window.AudioContext) {
    audio = new AudioContext();
    audio.addEventListener("statechange", offerSound);
  } else if (!isOn("sound") && audio) {
    audio.close();
    audio = null;
  }
  offerSound();
}

document.addEventListener("click", () => audio?.resume());

view.onShown(() => {
  followSoundSetting();
  const before = shown;
  shown = { cues: cuesOnShow(), tiles: tileCount() };
  if (!before) return;
  const fresh = [...shown.cues].filter(([text]) => !before.cues.has(text)).map(([, cue]) => cue);
  if (fresh.length) play(fresh[0].dataset.cue);
  else if (shown.tiles === before.tiles + 1) play("tile");
  if (!isOn("motion") || reducedMotion.matches) return;
  for (const cue of fresh) cue.animate(FADE_IN, { duration: 600, easing: "ease-out" });
});
