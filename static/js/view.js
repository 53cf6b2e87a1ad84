// Shows each new view without moving the focus, wiping a choice or shifting what is being pressed.

import { speak } from "./speech.js";
import { Ticks } from "./ticks.js";

const PRESS_LIMIT = 1500;

export class View {
  #root;
  #waiting = null;
  #pressed = false;
  #swapping = false;
  #pressTimer;
  #announced = null;
  #panels = new Set();
  #listeners = [];
  #ticks;

  constructor(root) {
    this.#root = root;
    this.revision = this.shownRevision;
    root.addEventListener("pointerdown", () => this.#holdUntil(PRESS_LIMIT, true));
    // The click, if there is one, comes just after the finger lifts, and ends the wait.
    for (const type of ["pointerup", "pointercancel"]) {
      document.addEventListener(type, () => this.#holdUntil(80, this.#pressed));
    }
    document.addEventListener("click", () => this.#holdUntil(0, this.#pressed));
    this.#ticks = new Ticks(root);
    htmx.registerExtension("live-view", {
      htmx_before_morph_attr: (element, { attrName }) => !this.#isTheirs(element, attrName),
    });
  }

  // Behind `revision` while a newer view waits for a finger to lift.
  get shownRevision() {
    return Number(this.#root.firstElementChild?.dataset.revision);
  }

  onShown(listener) {
    this.#listeners.push(listener);
  }

  // Takes a whole view. One that is older than what is on screen is dropped, unless `trusted`:
  // a fresh answer from the server is right even after a backup has been restored.
  offer(html, trusted = false) {
    const revision = Number(html.match(/data-revision="(\d+)"/)?.[1]);
    if (!(revision > this.revision || (trusted && revision < this.revision))) return;
    this.revision = revision;
    this.#waiting = html;
    this.#show();
  }

  settle() {
    this.#ticks.restore();
    for (const listener of this.#listeners) listener();
    this.#announce(this.#root.firstElementChild.dataset.announce ?? "");
  }

  async #show() {
    if (this.#pressed || this.#swapping || this.#waiting === null) return;
    const text = this.#waiting;
    const focused = this.#root.contains(document.activeElement) ? document.activeElement : null;
    const pane = document.getElementById("board-window");
    const scrolled = pane && { left: pane.scrollLeft, top: pane.scrollTop };
    const begun = this.#beginning()?.dataset.begins;
    // Removing the focused control would make the browser lay out a page that is half changed.
    if (focused?.id && !text.includes(` id="${focused.id}"`)) focused.blur();
    this.#panels = new Set(this.#root.querySelectorAll("details"));
    this.#waiting = null;
    this.#swapping = true;
    try {
      await htmx.swap({ text, target: this.#root, sourceElement: this.#root, swap: "innerMorph" });
      // Safari forgets the scroll and the focus of whatever the swap has moved.
      if (pane && (pane.scrollLeft !== scrolled.left || pane.scrollTop !== scrolled.top)) pane.scrollTo(scrolled);
      this.#showBeginning(begun);
      this.settle();
    } finally {
      this.#swapping = false;
    }
    if (focused) this.#keepFocus(focused);
    this.#show();
  }

  #beginning() {
    return this.#root.querySelector("[data-begins]");
  }

  // A button far down the page can begin something at its top, such as a chapter.
  #showBeginning(before) {
    const part = this.#beginning();
    const isNew = part && part.dataset.begins !== before;
    if (isNew && part.getBoundingClientRect().top < 0) part.scrollIntoView();
  }

  // A keyboard must not be thrown back to the top when the control that it was on has gone.
  #keepFocus(control) {
    const isUsable = control.isConnected && !control.disabled;
    (isUsable ? control : document.getElementById("actions"))?.focus({ preventScroll: true });
  }

  #holdUntil(milliseconds, pressed) {
    this.#pressed = pressed;
    clearTimeout(this.#pressTimer);
    this.#pressTimer = setTimeout(() => {
      this.#pressed = false;
      this.#show();
    }, milliseconds);
  }

  // What the person has opened is theirs: a new view does not change it.
  #isTheirs(element, attribute) {
    return attribute === "open" && this.#panels.has(element);
  }

  // A view's text begins with the last thing that happened, which may have been said already.
  #announce(text) {
    const said = this.#announced;
    const sentences = text.trim().match(/[^.]+\.*/g) ?? [];
    this.#announced = sentences;
    const firstNew = said ? sentences.findIndex((sentence, index) => sentence !== said[index]) : -1;
    if (firstNew === -1) return;
    const news = sentences.slice(firstNew).join("").trim();
    document.getElementById("announcer").textContent = news;
    speak(news);
  }
}
