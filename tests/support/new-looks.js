// The elements whose text is drawn in a way that this tab has not shown before. Contrast depends on
// nothing else, and is most of what an audit costs.
() => {
  // One example might be covered by something, and so be passed over.
  const EXAMPLES = 3;
  window.looksSeen ??= {};
  const seen = window.looksSeen;
  const found = [];

  const canBeJudged = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(":disabled, [aria-disabled=true]") &&
    element.getBoundingClientRect().right <= innerWidth;

  function visit(element, behind, around) {
    const style = getComputedStyle(element);
    if (style.display === "none") return;
    const layer = [
      style.backgroundColor,
      style.backgroundImage,
      style.opacity,
      style.filter,
    ].join();
    const backing = layer === "rgba(0, 0, 0, 0),none,1,none" ? behind : `${behind}|${layer}`;
    // An audit doesn't judge a lone sign.
    const isText = (node) => node.nodeType === Node.TEXT_NODE && /\w.*\w/s.test(node.data);
    if ([...element.childNodes].some(isText) || element.matches("input, select, textarea")) {
      const { color, fontSize, fontWeight, textDecorationLine } = style;
      const isLarge = Number.parseFloat(fontSize) >= (fontWeight >= 700 ? 18.7 : 24);
      // A link must also stand out from the text around it.
      const link = element.localName === "a" && `${textDecorationLine} ${style.display} ${around}`;
      const look = [backing, color, isLarge, link].join();
      if ((seen[look] ?? 0) < EXAMPLES && canBeJudged(element)) {
        found.push(element);
        seen[look] = (seen[look] ?? 0) + 1;
      }
    }
    for (const child of element.children) visit(child, backing, style.color);
  }

  visit(document.body, "", "");
  return found;
};
