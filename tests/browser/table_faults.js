// What a player could not see or reach without scrolling. `safe` is the screen less its notches.
async ([safe, smallest]) => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame); // cards fit their text
  for (const animation of document.getAnimations()) animation.finish();
  const MAY_OVERLAP = ".chain, .open-hand, .offer, [data-tight=true] ~ .many";
  const faults = [];
  const table = document.querySelector(".table");
  const root = table.querySelector("dialog") ?? table;
  const all = (selector) =>
    [...root.querySelectorAll(selector)].filter(isShown);
  const box = (element) => element.getBoundingClientRect();
  const nameOf = (element) =>
    element.getAttribute("aria-label") ?? element.textContent;

  function isShown(element) {
    return element.checkVisibility({
      visibilityProperty: true,
      opacityProperty: true,
    });
  }
  function inside(inner, outer, slack = 1) {
    const across =
      inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
    return (
      across &&
      inner.top >= outer.top - slack &&
      inner.bottom <= outer.bottom + slack
    );
  }
  function overlap(one, other) {
    const across =
      Math.min(one.right, other.right) - Math.max(one.left, other.left);
    return (
      across > 2 &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 2
    );
  }
  /** The screen, and each box that would cut the element off or that it would spill from. */
  function framesOf(element) {
    const frames = [safe];
    for (let it = element; it !== root.parentElement; it = it.parentElement) {
      const cuts = getComputedStyle(it).overflowX !== "visible";
      if (cuts || it.matches("button, .chain-area")) frames.push(box(it));
    }
    return frames;
  }

  for (const it of [document.documentElement, table, root]) {
    if (it.scrollHeight > it.clientHeight + 1)
      faults.push(`scrolls: ${it.tagName}`);
  }

  // The log scrolls, and a name that somebody typed may be shortened.
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    if (
      !data.trim() ||
      !isShown(parent) ||
      parent.closest(".log, .seat-name small")
    )
      continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const frames = framesOf(parent);
    // A line's box is taller than its letters.
    const fits = (line) =>
      frames.every((frame) => inside(line, frame, line.height / 4));
    if (![...range.getClientRects()].every(fits))
      faults.push(`cut off: ${data}`);
  }

  for (const control of all("a, button, input, select")) {
    const name = nameOf(control);
    const place = box(control);
    if (Math.min(control.offsetWidth, control.offsetHeight) < smallest)
      faults.push(`small: ${name}`);
    if (!framesOf(control).every((it) => inside(place, it)))
      faults.push(`out of view: ${name}`);
  }
  const apart = all("a, button").filter((it) => !it.closest(MAY_OVERLAP));
  for (const control of apart) {
    const covers = (other) =>
      other !== control && overlap(box(control), box(other));
    if (apart.some(covers)) faults.push(`overlaps: ${nameOf(control)}`);
  }

  const cards = all(".board .table-card").map(box);
  for (const result of all(".stamp, .damage-badge")) {
    if (cards.some((card) => overlap(card, box(result))))
      faults.push("a result covers a card");
  }
  const needed = all(".actions, .hand-box").map(box);
  if (
    all(".enlarged .card").some((card) =>
      needed.some((it) => overlap(it, box(card))),
    )
  ) {
    faults.push("the enlarged card covers the hand or the buttons");
  }
  for (const card of all(".card")) {
    const sentence = card.querySelector(".sentence");
    const label = card.querySelector(".for-text, .text-only");
    if (
      sentence &&
      !isShown(sentence) &&
      (card.closest(".enlarged") || !label || !isShown(label))
    ) {
      faults.push(`hides its text: ${card.textContent}`);
    }
  }
  const latest = [...root.querySelectorAll(":not(.lesson *).event")].at(-1);
  if (latest && !isShown(latest)) faults.push("the latest event is hidden");
  return faults;
};
