// The reader's table rulings, such as the Wild Die reading. They are a convenience, so blocked
// storage only means that they last until the tab closes.
import { storageKey } from "./site.js";

const KEY = storageKey("rulings");

/** Sent on the window when a ruling is set. */
export const SETTINGS_CHANGED = "base-odds:settings";

/** @type {Record<string, string>} */
let unsaved = {};
/** @type {Record<string, string>} It stands if storage becomes blocked. */
let lastRead = {};

/** @returns {Record<string, string>} */
export function settings() {
  try {
    const saved = Object.entries(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
    lastRead = Object.fromEntries(saved.filter(([, text]) => typeof text === "string"));
  } catch {
    // Blocked or damaged.
  }
  return { ...lastRead, ...unsaved };
}

/** @param {Record<string, string>} changes */
export function remember(changes) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...settings(), ...changes }));
    unsaved = {};
  } catch {
    unsaved = { ...unsaved, ...changes };
  }
  window.dispatchEvent(new Event(SETTINGS_CHANGED));
}
