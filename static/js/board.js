// Zooming the board, and bringing a field into sight.

export const FIELD_SIZE = 40;
const MARGIN = 20;
const SHEET_WIDTH = 740;
const SHEET_HEIGHT = 500;
const SMALL_PANE = 600;
const WAY_AHEAD = 0.12;

export function cornerOf(field) {
  return { x: (field.charCodeAt(0) - 65) * FIELD_SIZE, y: (Number(field.slice(1)) - 1) * FIELD_SIZE };
}

export function watchBoard(root, view) {
  const pane = () => root.querySelector(".board-window");
  const scale = () => pane().querySelector(".board-sheet").clientWidth / SHEET_WIDTH;
  // On a phone the zoom button floats over a band at the edge, which the sheet can scroll clear of.
  const band = () => parseFloat(getComputedStyle(pane().querySelector(".board-sheet")).marginTop);
  let shownPane = null;
  let chosenZoom = null;

  // A field's middle, in the pane's own pixels.
  function middleOf(field) {
    const { x, y } = cornerOf(field);
    return { x: (x + MARGIN + FIELD_SIZE / 2) * scale(), y: (y + MARGIN + FIELD_SIZE / 2) * scale() + band() };
  }

  function isInSight(field) {
    const { x, y } = middleOf(field);
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = pane();
    const within = (at, from, length) => at >= from + 22 && at <= from + length - 22;
    return within(x, scrollLeft, clientWidth) && within(y, scrollTop + band(), clientHeight - 2 * band());
  }

  // `lead` is how much of the pane to look past the field, toward the middle of the board.
  function centreOn(field, lead = 0) {
    const { x, y } = middleOf(field);
    const { clientWidth, clientHeight } = pane();
    const start = (at, sheet, length) => {
      const toMiddle = (sheet * scale()) / 2 - at;
      return at + Math.sign(toMiddle) * Math.min(Math.abs(toMiddle), lead * length) - length / 2;
    };
    pane().scrollTo(start(x, SHEET_WIDTH, clientWidth), start(y, SHEET_HEIGHT, clientHeight));
  }

  function zoom(level) {
    root.dataset.zoom = level;
    centreOn(pane().dataset.focus || "I6", WAY_AHEAD);
  }

  function fit() {
    const startsClose = "close" in pane().dataset && pane().clientWidth < SMALL_PANE;
    zoom(chosenZoom ?? (startsClose ? "in" : "out"));
  }

  root.addEventListener("click", ({ target }) => {
    const level = target.closest("[data-zoom-to]")?.dataset.zoomTo;
    if (!level) return;
    chosenZoom = level;
    zoom(level);
    root.querySelector(`[data-zoom-to]:not([data-zoom-to="${level}"])`).focus({ preventScroll: true });
  });

  view.onShown(() => {
    const key = pane()?.clientWidth ? pane().dataset.layout : null;
    if (key !== null && key !== shownPane) fit();
    shownPane = key;
  });

  return {
    reveal(field) {
      if (pane()?.clientWidth && !isInSight(field)) centreOn(field);
    },
    // A tap on the whole board, on a small screen, is also a request to look closer.
    approach(field) {
      if (root.dataset.zoom !== "out" || pane().clientWidth >= SMALL_PANE) return;
      root.dataset.zoom = "in";
      centreOn(field);
    },
  };
}
