// The host's keyboard. Single keys can be turned off, since speech input sets them off by accident.

const SETTING = "labirynt-shortcuts";

export function watchShortcuts(root, view, pickers) {
  const toggle = () => document.getElementById("shortcuts-on");
  view.onShown(() => {
    if (toggle()) toggle().checked = localStorage.getItem(SETTING) !== "off";
  });
  root.addEventListener("change", ({ target }) => {
    if (target === toggle()) localStorage.setItem(SETTING, target.checked ? "on" : "off");
  });

  function actionFor(event) {
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      const button = document.getElementById(event.shiftKey ? "redo" : "undo");
      return key === "z" && button ? () => button.click() : null;
    }
    if (event.altKey) return null;
    const named = [...root.querySelectorAll("button[data-key]")].find(
      (button) => button.dataset.key === key && !button.closest("details:not([open])"),
    );
    if (named) return () => named.click();
    if (!pickers.isActive()) return null;
    const isOnControl = event.target.closest("a, button, summary");
    return {
      arrowright: () => pickers.step(1),
      arrowleft: () => pickers.step(-1),
      r: pickers.turn,
      h: pickers.hint,
      enter: isOnControl ? null : pickers.confirm,
    }[key];
  }

  document.addEventListener("keydown", (event) => {
    if (!toggle()?.checked || event.repeat || event.target.closest("input, select, textarea")) return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
    // So that the next Enter confirms, wherever the focus was.
    if (!event.ctrlKey && !event.metaKey) document.getElementById("actions").focus({ preventScroll: true });
  });
}
