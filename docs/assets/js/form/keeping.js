// Keeps each calculator's entries for as long as the tab lasts, so that Back and reloading find
// them. If storage is blocked, they last while the reader stays on the site.
import { storageKey } from "../site.js";

/**
 * @typedef {object} Kept
 * @property {import("./entries.js").Work} work
 * @property {import("./entries.js").Work[]} earlier
 * @property {string[]} queries The addresses that stand for it, on a calculator's own page.
 */

/** @type {Map<string, Kept>} */
const inMemory = new Map();

/**
 * @param {string} name
 * @param {Kept} kept
 */
export function keep(name, kept) {
  inMemory.set(name, kept);
  try {
    sessionStorage.setItem(storageKey(name), JSON.stringify(kept));
  } catch {
    // It is still in memory.
  }
}

/**
 * @param {string} name
 * @returns {Kept | null}
 */
export function recall(name) {
  try {
    const kept = inMemory.get(name) ?? JSON.parse(sessionStorage.getItem(storageKey(name)) ?? "");
    return kept.work.start && kept.work.edits && kept.earlier && kept.queries ? kept : null;
  } catch {
    return null;
  }
}
