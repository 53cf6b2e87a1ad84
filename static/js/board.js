// Zooming the board, and bringing a field into sight.

export const FIELD_SIZE = 40;
const MARGIN = 20;
const SHEET_WIDTH = 740;
const SMALL_PANE = 600;

export function cornerOf(field) {
  return { x: (field.charCodeAt(0) - 65) * FIELD_SIZE, y: (Number(field.slice(1)) - 1) * FIELD_SIZE };
}

export function watchBoard(root, view) {
  const pane = () => root.querySelector(".board-window");
  let shownPane = null;
  let chosenZoom = null;

  // A field's middle, in the pane's own pixels.
  function middleOf(field) {
    const scale = pane().querySelector(".board-sheet").clientWidth / SHEET_WIDTH;
    const { x, y } = cornerOf(field);
    return { x: (x + MARGIN + FIELD_SIZE / 2) * scale, y: (y + MARGIN + FIELD_SIZE / 2) * scale };
  }

  function isInSight(field) {
    const { x, y } = middleOf(field);
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = pane();
    const within = (at, from, length) => at >= from + 22 && at <= from + length - 22;
    return within(x, scrollLeft, clientWidth) && within(y, scrollTop, clientHeight);
  }

  function centreOn(field) {
    const { x, y } = middleOf(field);
    pane().scrollTo(x - pane().clientWidth / 2, y - pane().clientHeight / 2);
  }

  function zoom(level, field = pane().dataset.focus) {
    root.dataset.zoom = level;
    centreOn(field || "I6");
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
    // Scrolls only when none of the fields can be seen.
    reveal(fields) {
      if (pane()?.clientWidth && !fields.some(isInSight)) centreOn(fields[0]);
    },
    // A tap on the whole board, on a small screen, is also a request to look closer.
    approach(field) {
      if (root.dataset.zoom === "out" && pane().clientWidth < SMALL_PANE) zoom("in", field);
    },
  };
}
