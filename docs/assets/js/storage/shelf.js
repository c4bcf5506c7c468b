// Texts by name in the browser's storage. One that can't be stored is held in memory instead, so
// that the page works on, and it is stored as soon as it can be.
import { storageKey } from "../site.js";

const PREFIX = storageKey("");

/** @typedef {"blocked" | "full" | "overtaken"} Trouble */

/** @type {Map<string, {text: string, over: string | null, trouble: Trouble}>} */
const held = new Map();
/** @type {Map<string, string | null>} What storage last had, in case it becomes blocked. */
const lastSeen = new Map();
const changes = new EventTarget();

/** @param {string} name */
function readStorage(name) {
  try {
    lastSeen.set(name, localStorage.getItem(PREFIX + name));
  } catch {
    // Blocked is not empty.
  }
  return lastSeen.get(name) ?? null;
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
    lastSeen.set(name, text);
  } catch (error) {
    return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

/** @param {string} name */
export function remove(name) {
  const overtaken = isOvertaken(name);
  held.delete(name);
  announce(name);
  if (overtaken) return;
  lastSeen.delete(name);
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    // It is gone for as long as storage is blocked.
  }
}

/**
 * The rest of each name that starts this way.
 * @param {string} start
 */
export function namesAfter(start) {
  const keys = isBlocked() ? [] : Object.keys(localStorage);
  const stored = keys
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...lastSeen.keys(), ...held.keys()])]
    .filter((name) => name.startsWith(start) && get(name) !== null)
    .map((name) => name.slice(start.length))
    .sort();
}

export function isBlocked() {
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
  if (key !== null && !key.startsWith(PREFIX)) return;
  const name = key?.slice(PREFIX.length) ?? "";
  for (const changed of name ? [name] : lastSeen.keys()) readStorage(changed);
  announce(name);
});
// A page that comes back from the browser's back-and-forward cache has heard nothing meanwhile.
window.addEventListener("pageshow", ({ persisted }) => persisted && announce(""));
