// The last drawing of each panel and picker, so that a page can show it before the engine has started.
// It is only a convenience: it is never held in memory, and is the first to go when room is short.
import { storageKey } from "../site.js";

const PREFIX = storageKey("picture:");
const LARGEST = 150_000;

/**
 * @param {string} panel
 * @param {string} source Names all that it was drawn from, in one line.
 * @param {string} html
 */
export function keepPicture(panel, source, html) {
  try {
    localStorage.removeItem(PREFIX + panel);
    if (html.length <= LARGEST) localStorage.setItem(PREFIX + panel, `${source}\n${html}`);
  } catch {
    // Blocked or full.
  }
}

/**
 * @param {string} panel
 * @param {string} source
 * @returns {string} Nothing, unless it is just what the engine would draw now.
 */
export function pictureOf(panel, source) {
  try {
    const kept = localStorage.getItem(PREFIX + panel) ?? "";
    return kept.startsWith(`${source}\n`) ? kept.slice(source.length + 1) : "";
  } catch {
    return "";
  }
}

export function forgetPictures() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  for (const key of keys) localStorage.removeItem(key);
}
