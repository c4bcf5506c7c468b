// Texts by name in the browser's storage. One that can't be stored is held in memory instead, so
// that the page works on, and it is stored as soon as it can be.
import { storageKey } from "../site.js";

const PREFIX = storageKey("");

/** @typedef {"blocked" | "full" | "overtaken"} Trouble */

/** @type {Map<string, {text: string, over: string | null, trouble: Trouble}>} */
const held = new Map();
const changes = new EventTarget();

/** @param {string} name */
function readStorage(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * While ours was held, another tab may have stored work that ours would erase.
 * @param {string} name
 */
const isOvertaken = (name) => held.has(name) && held.get(name)?.over !== readStorage(name);

/** @param {string} name */
export const get = (name) => held.get(name)?.text ?? readStorage(name);

/**
 * @param {string} name
 * @param {string} text
 * @returns {boolean} Whether it was stored, and is not just held in memory.
 */
export function put(name, text) {
  const { over } = held.get(name) ?? { over: readStorage(name) };
  const trouble = isOvertaken(name) ? "overtaken" : writeStorage(name, text);
  if (trouble) held.set(name, { text, over, trouble });
  else held.delete(name);
  announce(name);
  return !trouble;
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {Trouble | undefined}
 */
function writeStorage(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
  } catch (error) {
    return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

/** @param {string} name */
export function remove(name) {
  const overtaken = isOvertaken(name);
  held.delete(name);
  if (!overtaken && !isBlocked()) localStorage.removeItem(PREFIX + name);
  announce(name);
}

/**
 * The rest of each name that starts this way.
 * @param {string} start
 */
export function namesAfter(start) {
  const stored = isBlocked() ? [] : Object.keys(localStorage);
  const keys = new Set([...stored, ...[...held.keys()].map((name) => PREFIX + name)]);
  return [...keys]
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice((PREFIX + start).length))
    .sort();
}

function isBlocked() {
  try {
    localStorage.getItem(PREFIX);
    return false;
  } catch {
    return true;
  }
}

/** @param {string} name */
export const isHeld = (name) => held.has(name);

/**
 * Why a text is not in storage, or would not be.
 * @param {string} name
 */
export const troubleWith = (name) => (isBlocked() ? "blocked" : held.get(name)?.trouble);

/** @param {string} name */
function announce(name) {
  queueMicrotask(() => changes.dispatchEvent(new CustomEvent("change", { detail: name })));
}

/**
 * Hears of changes from this tab and from others. An empty name means that all was cleared.
 * @param {(name: string) => void} listener
 * @param {AbortSignal} [signal]
 */
export function onChange(listener, signal) {
  changes.addEventListener(
    "change",
    (event) => listener(/** @type {CustomEvent} */ (event).detail),
    { signal },
  );
}

window.addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(PREFIX)) announce(key?.slice(PREFIX.length) ?? "");
});
// A page that comes back from the browser's back-and-forward cache has heard nothing meanwhile.
window.addEventListener("pageshow", ({ persisted }) => persisted && announce(""));
