// What a panel holds that is not yet in its document. It is kept for this tab, to outlast a
// reload, and for the browser, to outlast a closed tab.
import { storageKey } from "../site.js";

/** A larger view, such as an import's preview, must not take the room that documents need. */
const ROOM = 100_000;

/**
 * @typedef {import("../form/fields.js").Values} Values
 *
 * @typedef {object} PanelEvent
 * @property {string} name
 * @property {string} seed It is also the event's id.
 * @property {Values} args
 * @property {Values} inputs
 * @property {string} [form] The form that it came from.
 * @property {boolean} [live] It came from an edit, and not from a button.
 * @property {boolean} [travels] It is Undo or Redo.
 * @property {Promise<object>} [file]
 *
 * @typedef {object} Work
 * @property {Values} view
 * @property {Record<string, Values>} drafts What has been typed, by form.
 * @property {PanelEvent[]} queue Events that wait for the engine.
 */

/** @type {Map<string, Work>} With storage blocked, this still outlasts a change of page. */
const inMemory = new Map();

/** @param {string} panel */
const keyOf = (panel) => storageKey(`work:${panel}`);

/** @param {any} value */
const isValues = (value) =>
  value?.constructor === Object && Object.values(value).every((text) => typeof text === "string");

/** @param {any} event */
const isEvent = ({ name, seed, args, inputs }) => [{ name, seed }, args, inputs].every(isValues);

/**
 * @param {string} panel
 * @returns {Work}
 */
function storedWork(panel) {
  try {
    const text = sessionStorage.getItem(keyOf(panel)) ?? localStorage.getItem(keyOf(panel));
    const { view, drafts, queue } = JSON.parse(text ?? "");
    const sound = [view, ...Object.values(drafts)].every(isValues) && queue.every(isEvent);
    if (sound) return { view, drafts, queue };
  } catch {
    // Nothing is stored, or storage is blocked, which the panel says.
  }
  return { view: {}, drafts: {}, queue: [] };
}

/** @param {string} panel */
export function workOn(panel) {
  const work = inMemory.get(panel) ?? storedWork(panel);
  inMemory.set(panel, work);
  return work;
}

/**
 * @param {string} panel
 * @param {Work} work
 */
export function keepWork(panel, { view, drafts, queue }) {
  const waiting = queue.filter((event) => !event.file); // A file is still on the reader's disk.
  const whole = JSON.stringify({ view, drafts, queue: waiting });
  const typed = JSON.stringify({ view: {}, drafts, queue: waiting });
  const choices = {
    sessionStorage: [whole, typed],
    localStorage: [whole, typed].filter((text) => text.length <= ROOM),
  };
  for (const place of /** @type {const} */ (["sessionStorage", "localStorage"])) {
    if (!choices[place].some((text) => attempt(() => window[place].setItem(keyOf(panel), text)))) {
      attempt(() => window[place].removeItem(keyOf(panel)));
    }
  }
}

/** @param {() => void} action */
function attempt(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}
