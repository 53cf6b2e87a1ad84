// Shows each new view without moving the focus, wiping a choice or shifting what is being pressed.

import { speak } from "./speech.js";

const PRESS_LIMIT = 1500;

export class View {
  #root;
  #waiting = null;
  #pressed = false;
  #swapping = false;
  #pressTimer;
  #announced = null;
  #listeners = [];
  #touched = new Set();

  constructor(root) {
    this.#root = root;
    this.revision = Number(root.firstElementChild.dataset.revision);
    root.addEventListener("pointerdown", () => this.#holdUntil(PRESS_LIMIT, true));
    // The click comes just after the finger lifts.
    for (const type of ["pointerup", "pointercancel"]) {
      document.addEventListener(type, () => this.#holdUntil(80, this.#pressed));
    }
    root.addEventListener("change", ({ target }) => this.#touched.add(this.#nameOf(target)));
    htmx.registerExtension("live-view", {
      htmx_before_morph_attr: (element, { attrName }) => !this.#isTheirs(element, attrName),
    });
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
    for (const name of this.#touched) {
      if (!document.getElementById(name.split(" ")[0])) this.#touched.delete(name);
    }
    for (const listener of this.#listeners) listener();
    this.#announce(this.#root.firstElementChild.dataset.announce ?? "");
  }

  async #show() {
    if (this.#pressed || this.#swapping || this.#waiting === null) return;
    const text = this.#waiting;
    const hadFocus = this.#root.contains(document.activeElement);
    this.#waiting = null;
    this.#swapping = true;
    try {
      await htmx.swap({ text, target: this.#root, sourceElement: this.#root, swap: "innerMorph" });
      this.settle();
    } finally {
      this.#swapping = false;
    }
    // A keyboard must not be thrown back to the top when the control that it was on has gone.
    const focused = document.activeElement;
    if (hadFocus && (!this.#root.contains(focused) || focused.disabled)) {
      document.getElementById("actions")?.focus({ preventScroll: true });
    }
    this.#show();
  }

  #holdUntil(milliseconds, pressed) {
    this.#pressed = pressed;
    clearTimeout(this.#pressTimer);
    this.#pressTimer = setTimeout(() => {
      this.#pressed = false;
      this.#show();
    }, milliseconds);
  }

  #nameOf(input) {
    return `${input.form?.getAttribute("id")} ${input.name}`;
  }

  // What the person has opened or ticked is theirs: a new view does not change it.
  #isTheirs(element, attribute) {
    if (attribute === "open") return true;
    return attribute === "checked" && this.#touched.has(this.#nameOf(element));
  }

  #announce(text) {
    if (this.#announced !== null && text !== this.#announced) {
      document.getElementById("announcer").textContent = text;
      speak(text);
    }
    this.#announced = text;
  }
}
