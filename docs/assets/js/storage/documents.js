// The reader's documents, as texts. Only Python knows what is in them.
import { forgetPictures } from "./pictures.js";
import * as shelf from "./shelf.js";

const DOCUMENT = "document:";
const SET_ASIDE = "set-aside:";
export const HISTORY = "history:";

/**
 * @param {string} name
 * @returns {string | null}
 */
export const stored = (name) => shelf.get(DOCUMENT + name);

export const storedNames = () => shelf.namesAfter(DOCUMENT);

/** @param {string} name */
export const troubleWith = (name) => shelf.troubleWith(DOCUMENT + name);

/**
 * Use `commit` in history.js, so that the change can be undone.
 * @param {string} name
 * @param {string | null} text
 */
export function store(name, text) {
  if (text === null) return shelf.remove(DOCUMENT + name);
  if (shelf.put(DOCUMENT + name, text) || troubleWith(name) !== "full") return;
  forgetPictures();
  // Documents come first. Histories go back afterwards, into storage if they fit.
  const histories = shelf.namesAfter(HISTORY).map((other) => HISTORY + other);
  const texts = histories.map(shelf.get);
  histories.forEach(shelf.remove);
  shelf.put(DOCUMENT + name, text);
  for (const [index, key] of histories.entries()) shelf.put(key, texts[index] ?? "");
}

/**
 * Hears of changes to documents, from this tab and from others.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onStoredChange(listener, signal) {
  const kinds = [DOCUMENT, SET_ASIDE];
  shelf.onChange((key) => {
    if (!key || kinds.some((kind) => key.startsWith(kind))) listener();
  }, signal);
}

/**
 * Moves a document that can't be read out of the way, and keeps it.
 * @param {string} name
 * @returns {boolean} False if there is no room to, and then it stays where it is.
 */
export function setAside(name) {
  const text = stored(name);
  if (text === null) return true;
  const key = `${SET_ASIDE}${name}-${Date.now()}`;
  const kept = shelf.put(key, text);
  shelf.remove(kept ? DOCUMENT + name : key);
  return kept;
}

/** @returns {Record<string, string>} */
export const setAsideTexts = () =>
  Object.fromEntries(
    shelf.namesAfter(SET_ASIDE).map((id) => [id, shelf.get(SET_ASIDE + id) ?? ""]),
  );

/** @param {string} id */
export const discardSetAside = (id) => shelf.remove(SET_ASIDE + id);

// Read now, so that a backup is whole even if storage becomes blocked.
storedNames();
setAsideTexts();

window.addEventListener("beforeunload", (event) => {
  if (storedNames().some((name) => shelf.isHeld(DOCUMENT + name))) event.preventDefault();
});
