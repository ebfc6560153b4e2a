// Finds what a reader cannot read on the page, or in the dialog that covers it. Playwright evaluates this file.
() => {
  const SLACK = 1.5; // px
  const PICTURES = "input, select, textarea, img, .icon, .dice-row, .fd-ink svg";
  const LONGEST_WHOLE_WORD = 10;

  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();

  function cached(compute) {
    const known = new Map();
    return (key) => known.get(key) ?? known.set(key, compute(key)).get(key);
  }

  const style = cached(getComputedStyle);

  /** An element and the boxes around it, from the inside out. */
  const boxes = cached((element) => {
    const outer = element === root ? [] : boxes(element.parentElement);
    return style(element).display === "contents" ? outer : [element, ...outer];
  });

  const shown = (element) =>
    boxes(element)[0].checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    boxes(element).every((box) => style(box).clipPath !== "inset(50%)");

  /** A rectangle for each line of some text, without the space above and below its letters. */
  function lines(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ left, right, top, bottom, height }) => ({
        left,
        right,
        top: top + height / 4,
        bottom: bottom - height / 4,
      }));
  }

  const beside = (inner, outer) => inner.left < outer.left - SLACK || inner.right > outer.right + SLACK;
  const above = (inner, outer) => inner.top < outer.top - SLACK || inner.bottom > outer.bottom + SLACK;
  const painted = (box) => !style(box).background.startsWith("rgba(0, 0, 0, 0) none");
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  /** The part of a line or picture that its boxes leave in sight. */
  function fit({ element, report }, whole) {
    const rect = { ...whole };
    let reachable = false; // by scrolling down
    for (const box of boxes(element)) {
      const { display, overflowX, overflowY, textOverflow, fontSize, position } = style(box);
      if (display === "inline") continue;
      const edge = box.getBoundingClientRect();
      if (beside(rect, edge) && textOverflow === "ellipsis" && overflowX !== "visible") {
        if (edge.width < 2 * Number.parseFloat(fontSize)) report("squeezed to nothing");
        rect.right = edge.right;
      } else if (beside(rect, edge)) report(overflowX === "hidden" ? "clipped" : "overflows");
      reachable ||= scrolls(overflowY);
      if (!reachable && above(rect, edge) && overflowY === "hidden") report("clipped");
      else if (!reachable && above(rect, edge) && painted(box)) report("overflows");
      if (position === "fixed") break;
    }
    if (beside(rect, { left: 0, right: innerWidth })) report("overflows");
    return rect;
  }

  const countLines = (...text) => new Set(lines(...text).map(({ top }) => top)).size;

  function checkWrapping(node, report) {
    for (const { 0: word, index } of node.data.matchAll(/[A-Za-z]+|\d+/g)) {
      const mayBreak = word.length > LONGEST_WHOLE_WORD || node.parentElement.closest("code, bdi");
      if (!mayBreak && countLines(node, index, index + word.length) > 1) report(`breaks inside "${word}"`);
    }
    const count = countLines(node);
    if (count > 2 && node.data.trim().length / count < 2.5) report("wraps at every character");
  }

  function checkOption(select, report) {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.font = style(select).font;
    if (pen.measureText(select.selectedOptions[0]?.text ?? "").width > select.clientWidth) report("clipped");
  }

  function item(element, text, rects) {
    const place = element.closest("[class]")?.getAttribute("class");
    const name = `"${text.trim().slice(0, 30)}" in .${place}`;
    // What floats or scrolls passes over other things by design.
    const layer = boxes(element).find(
      (box) => ["fixed", "sticky"].includes(style(box).position) || scrolls(style(box).overflowY),
    );
    return { element, name, rects, layer, report: (fault) => faults.add(`${name} ${fault}`) };
  }

  const items = [];
  for (const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    const node = walker.currentNode;
    if (!node.data.trim() || !shown(node.parentElement) || !lines(node).length) continue;
    items.push(item(node.parentElement, node.data, lines(node)));
    if (items.at(-1).rects.length > 1) checkWrapping(node, items.at(-1).report);
  }
  for (const element of [...root.querySelectorAll(PICTURES)].filter(shown)) {
    items.push(item(element, `<${element.localName}>`, [element.getBoundingClientRect().toJSON()]));
    if (element.matches("select")) checkOption(element, items.at(-1).report);
  }

  for (const [at, one] of items.entries()) {
    one.rects = one.rects.map((rect) => fit(one, rect));
    for (const other of items.slice(0, at)) {
      const touching = one.rects.some((a) => other.rects.some((b) => overlap(a, b)));
      if (touching && one.layer === other.layer) one.report(`overlaps ${other.name}`);
    }
  }
  return [...faults];
};
