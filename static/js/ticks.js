// What someone has ticked in a live form is theirs until the form is sent: no update changes it,
// and it is still there after a visit to another page, such as a player's report.

export class Ticks {
  #root;
  #key;
  #chosen;

  constructor(root) {
    this.#root = root;
    this.#key = `labirynt-ticks ${root.dataset.url}`;
    this.#chosen = new Map(JSON.parse(sessionStorage.getItem(this.#key) ?? "[]"));
    // Not "change": tapping a verdict that is already ticked is a choice too.
    root.addEventListener("click", ({ target }) => {
      if (!target.matches("input[name]") || !target.form) return;
      this.#chosen.set(nameOf(target), new FormData(target.form).getAll(target.name));
      this.#save();
    });
    this.restore();
  }

  // Ticks what the person chose, and elsewhere what the view says. A morph alone can leave a
  // group of radio buttons with none ticked.
  restore() {
    this.#forgetSentForms();
    for (const input of this.#root.querySelectorAll("form input:is([type=checkbox], [type=radio])")) {
      input.checked = this.#chosen.get(nameOf(input))?.includes(input.value) ?? input.defaultChecked;
    }
  }

  #forgetSentForms() {
    for (const name of this.#chosen.keys()) {
      if (document.getElementById(name.split(" ")[0])) continue;
      this.#chosen.delete(name);
      this.#save();
    }
  }

  #save() {
    sessionStorage.setItem(this.#key, JSON.stringify([...this.#chosen]));
  }
}

function nameOf(input) {
  return `${input.form?.getAttribute("id")} ${input.name}`;
}
