// Makes part of the page match new markup by changing as little as it can. The elements that stay
// keep their focus, their scroll and their open folds, and a phone keeps its keyboard up.

/**
 * Nodes of one kind are matched in order.
 * @param {Node} node
 */
function kindOf(node) {
  if (!(node instanceof HTMLElement)) return node.nodeName;
  const { item, form, key, event, args } = node.dataset;
  // Material gives this class to whatever has the keyboard's focus.
  const style = node.classList[0] === "focus-visible" ? undefined : node.classList[0];
  const identity = node.id || item || form || key || (event ? event + args : style);
  return `${node.nodeName} ${identity}`;
}

/**
 * @param {Element} shown
 * @param {ParentNode} wanted Its nodes may be taken.
 */
export function morphChildren(shown, wanted) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of [...shown.childNodes].reverse()) {
    const alike = spare.get(kindOf(node));
    if (alike) alike.push(node);
    else spare.set(kindOf(node), [node]);
  }
  const nodes = [...wanted.childNodes].map((node) => {
    const match = spare.get(kindOf(node))?.pop();
    return match ? morphed(match, node) : node;
  });
  const staying = new Set(nodes);
  for (const node of [...shown.childNodes]) if (!staying.has(node)) node.remove();
  let next = shown.firstChild;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else shown.insertBefore(node, next);
  }
}

/**
 * @param {ChildNode} shown
 * @param {ChildNode} wanted
 */
function morphed(shown, wanted) {
  if (!(shown instanceof Element && wanted instanceof Element)) {
    if (shown.nodeValue !== wanted.nodeValue) shown.nodeValue = wanted.nodeValue;
    return shown;
  }
  // The script makes a list's rows from its template, so the list stays or goes as a whole.
  if (shown.matches(".rows")) return templateOf(shown) === templateOf(wanted) ? shown : wanted;
  if (shown.isEqualNode(wanted)) return shown;
  for (const name of new Set([...shown.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const text = wanted.getAttribute(name);
    if (text === shown.getAttribute(name) || isTheReaders(shown, name)) continue;
    if (text === null) shown.removeAttribute(name);
    else shown.setAttribute(name, text);
  }
  morphChildren(shown, wanted);
  return shown;
}

/** @param {Element} list */
const templateOf = (list) => list.querySelector(":scope > template")?.innerHTML;

/**
 * @param {Element} element
 * @param {string} attribute
 */
const isTheReaders = (element, attribute) =>
  attribute === "open" ||
  (element === document.activeElement && ["tabindex", "inputmode"].includes(attribute));
