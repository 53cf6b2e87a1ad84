"""What axe-core and a narrow screen find wrong with a page."""

from pathlib import Path

import axe_playwright_python

AXE = Path(axe_playwright_python.__file__).with_name("axe.min.js").read_text("utf-8")
WCAG = {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
COLOURS = {"type": "rule", "values": ["color-contrast", "link-in-text-block"]}
NARROW = {"viewport": {"width": 320, "height": 640}}
WIDE = 1366

RUN_AXE = """async (runOnly) => {
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], iframes: false });
  return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(
    (node) => `${id} at ${node.target}: ${[...node.any, ...node.all, ...node.none][0]?.message}`,
  ));
}"""
UNFOLD_ALL = """() => document.querySelectorAll("details").forEach((details) => {
  details.removeAttribute("name");
  details.open = true;
})"""
FIND_OVERFLOW = """() => {
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth <= clientWidth) return [];
  const culprit = [...document.querySelectorAll("body :not(.board-window *, .scrolls *, svg *)")]
    .findLast((element) => element.getBoundingClientRect().right > clientWidth + 0.5);
  return [`${scrollWidth} px wide, at ${culprit?.outerHTML.slice(0, 100)}`];
}"""


def faults(page, *, thorough):
    """`thorough` adds the other themes, text at 200 % and a wide screen."""
    page.evaluate(UNFOLD_ALL)
    page.evaluate("async () => { await document.fonts.ready; }")
    # Evaluated rather than added as a script, so that the content policy stays on.
    page.evaluate(AXE)
    found = page.evaluate(FIND_OVERFLOW) + _run_axe(page, WCAG, NARROW["viewport"]["width"])
    if not thorough:
        return found
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    found += [f"200 %: {fault}" for fault in page.evaluate(FIND_OVERFLOW)]
    page.evaluate("document.documentElement.style.fontSize = ''")
    own_theme = page.evaluate("document.documentElement.dataset.theme")
    for index, theme in enumerate(sorted({"light", "dark", "soft"} - {own_theme})):
        page.evaluate("(theme) => { document.documentElement.dataset.theme = theme; }", theme)
        rules = COLOURS if index else WCAG
        found += [f"{theme}, wide: {fault}" for fault in _run_axe(page, rules, WIDE)]
    return found


def _run_axe(page, rules, width):
    """On a screen as tall as the page, so that no floating bar hides what can be scrolled to."""
    before = page.viewport_size
    page.set_viewport_size({**before, "width": width})
    # With room to spare, because the board grows with the screen.
    height = page.evaluate("document.documentElement.scrollHeight") + 400
    page.set_viewport_size({"width": width, "height": min(height, 8000)})
    found = page.evaluate(RUN_AXE, rules)
    page.set_viewport_size(before)
    return found
