// Writes the reader's own rulings into the site's links to calculators. The build leaves a ruling
// blank in a link unless the link is about that ruling.

import { findAll } from "./dom.js";
import { SETTINGS_CHANGED, settings } from "./settings.js";

/**
 * The address with the reader's ruling for each key that is blank in it.
 * @param {string} address
 */
export function withOwnRulings(address) {
  const own = settings();
  const [, path, query = "", anchor] = /^([^?#]*)(?:\?([^#]*))?(.*)$/.exec(address) ?? [];
  const pairs = query.split("&").flatMap((pair) => {
    const [, key] = /^(\w+)=$/.exec(pair) ?? [];
    if (!key) return pair || [];
    return own[key] ? `${key}=${encodeURIComponent(own[key])}` : [];
  });
  return `${path}${pairs.length ? "?" : ""}${pairs.join("&")}${anchor}`;
}

function writeRulings() {
  /** @type {HTMLAnchorElement[]} */
  const links = findAll(document, 'a[href*="calculators/"][href$="="], a[data-question]');
  for (const link of links) {
    link.dataset.question ??= link.href;
    link.href = withOwnRulings(link.dataset.question);
  }
}

export function startLinks() {
  writeRulings();
  window.document$.subscribe(writeRulings);
  window.addEventListener(SETTINGS_CHANGED, writeRulings);
  window.addEventListener("storage", writeRulings);
}
