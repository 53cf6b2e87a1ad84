// Reads text aloud: by itself for a person who has turned that on, and for anyone who asks.

const isPossible = "speechSynthesis" in window;
const wanted = isPossible && "readAloud" in document.body.dataset;

// Only a voice on the device itself: any other would send the text to a third party.
export function localVoice(language = document.documentElement.lang) {
  if (!isPossible) return undefined;
  return speechSynthesis.getVoices().find((voice) => voice.localService && voice.lang.startsWith(language));
}

export function utteranceOf(voice, text) {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  return utterance;
}

export function sayWith(voice, text) {
  speechSynthesis.cancel();
  speechSynthesis.speak(utteranceOf(voice, text));
}

export function stopSpeaking() {
  if (isPossible) speechSynthesis.cancel();
}

export function speak(text) {
  const voice = wanted && localVoice();
  if (voice) sayWith(voice, text);
}

function noteVoices() {
  document.body.dataset.voice = localVoice() ? "ready" : "none";
}

// iOS says nothing on a page until it has spoken once during a tap. The news comes later than that.
function allowSpeech() {
  if (!speechSynthesis.speaking) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

if (wanted) {
  noteVoices();
  // Before Safari 16 this is not an event target, and has no addEventListener.
  speechSynthesis.onvoiceschanged = noteVoices;
  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-speak]");
    if (!button) return;
    if (speechSynthesis.speaking) speechSynthesis.cancel();
    else speak(button.closest("[data-readable]").innerText.replace(button.innerText, ""));
  });
  document.addEventListener("click", allowSpeech, { once: true });
}
