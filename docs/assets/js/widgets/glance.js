// Says who is in a stored fight or party, without waiting for the engine. It reads only the
// `round`, and the `name` of each item in the document's lists.
import { find } from "../dom.js";
import { onStoredChange, stored } from "../storage/documents.js";

const MOST_NAMED = 4;

/**
 * @param {string} name The document's.
 * @returns {Record<string, any>} Nothing if it is damaged. Its own page says what is wrong.
 */
function dataOf(name) {
  try {
    return Object(JSON.parse(stored(name) ?? "").data);
  } catch {
    return {};
  }
}

/** @param {string[]} names */
function listed(names) {
  const others = names.length - MOST_NAMED + 1;
  const shown = others > 1 ? [...names.slice(0, MOST_NAMED - 1), `${others} more`] : names;
  // Isolated, since a name in another script could reverse the rest.
  return new Intl.ListFormat("en-GB").format(shown.map((name) => `\u2068${name}\u2069`));
}

/**
 * @param {HTMLElement} element With `data-only`, an item counts only if that key of it is true.
 * @param {AbortSignal} signal
 */
export function mount(element, signal) {
  const { document: name = "", only } = element.dataset;
  const line = find(element, "span");
  const whenEmpty = line.textContent;

  function show() {
    const data = dataOf(name);
    const items = Object.values(data).filter(Array.isArray).flat();
    const counted = items.filter((item) => typeof item?.name === "string" && (!only || item[only]));
    const names = listed(counted.map((item) => item.name));
    element.toggleAttribute("data-empty", !names);
    if (!names) line.textContent = whenEmpty;
    else line.textContent = only ? `${names}.` : `Round ${data.round ?? 1}, with ${names}.`;
  }
  onStoredChange(show, signal);
  show();
}
