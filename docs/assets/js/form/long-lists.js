// Opens the type-ahead list in place of a browser's own, for a choice that is long or that takes
// the reader's own words. The select stays the control, so it works without this too.
import { targetOf } from "../dom.js";

const LONGEST_PLAIN_LIST = 14;

/** @param {HTMLSelectElement} select */
export const isLong = (select) => select.length > LONGEST_PLAIN_LIST || "own" in select.dataset;

/** @param {Event} event */
function longListAt(event) {
  /** @type {HTMLSelectElement | null} */
  const select = targetOf(event, ".page select:enabled");
  return select && isLong(select) ? select : null;
}

/**
 * @param {HTMLSelectElement} select
 * @param {string} typed
 */
export async function openList(select, typed = "") {
  (await import("./type-ahead.js")).choose(select, typed);
}

export function startLongLists() {
  document.addEventListener("mousedown", (event) => longListAt(event) && event.preventDefault());
  document.addEventListener("click", (event) => {
    const select = longListAt(event);
    if (select && event.target === select) openList(select);
  });
  document.addEventListener(
    "keydown",
    (event) => {
      const select = longListAt(event);
      const types = event.key.length === 1 && !event.ctrlKey && !event.metaKey && !event.altKey;
      if (!select || !(types || event.key === "Enter")) return;
      event.preventDefault();
      event.stopPropagation();
      openList(select, types ? event.key.trim() : "");
    },
    { capture: true },
  );
}
