// The elements whose text is drawn in a way that this tab has not shown before. Contrast depends on
// nothing else, and is most of what an audit costs.
() => {
  window.looksSeen ??= new Set();
  const found = [];

  function visit(element, behind) {
    const style = getComputedStyle(element);
    if (style.display === "none") return;
    const layer = [
      style.backgroundColor,
      style.backgroundImage,
      style.opacity,
      style.filter,
    ].join();
    const backing = layer === "rgba(0, 0, 0, 0),none,1,none" ? behind : `${behind}|${layer}`;
    const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    if (hasText || element.matches("input, select, textarea")) {
      const { color, fontSize, fontWeight, textDecorationLine } = style;
      const kind = [element.localName, element.className, element.parentElement.localName];
      const look = [backing, color, fontSize, fontWeight, textDecorationLine, kind].join();
      // An audit passes over these, so they can't stand for others.
      const counts =
        !window.looksSeen.has(look) &&
        element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
        !element.closest(":disabled, [aria-disabled=true]");
      if (counts) {
        found.push(element);
        // Nor can a lone sign, or text that is scrolled out of sight.
        const inSight = element.getBoundingClientRect().right <= innerWidth;
        if (inSight && element.textContent.trim().length > 1) window.looksSeen.add(look);
      }
    }
    for (const child of element.children) visit(child, backing);
  }

  visit(document.body, "");
  return found;
};
