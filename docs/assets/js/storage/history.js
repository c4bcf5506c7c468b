// Undo and Redo. A document's history is stored beside it, so every tab shares it.
import { applied, deltaOf, fingerprint } from "./delta.js";
import { HISTORY, store, stored } from "./documents.js";
import { newRevision, revisionOf } from "./lock.js";
import { keepOnly, readPage, sizeOfPage, writePage } from "./older-steps.js";
import { forgetPictures } from "./pictures.js";
import * as shelf from "./shelf.js";

/** Past this many characters the oldest steps go. The last step always stays. */
const ROOM = 3_000_000;
/** Older steps are put away this many at a time, so that a step never rewrites them all. */
const STEPS_A_PAGE = 10;
const EVENTS_REMEMBERED = 50;

// One step asks for the fingerprints of the same large document and history many times.
/** @type {Map<string, {text: string, print: string}>} */
const lastSealed = new Map();

/**
 * @typedef {object} Step
 * @property {string} said
 * @property {import("./delta.js").Delta} delta The way to the text on its other side.
 * @property {string} [run] Steps in a row with the same run are one step.
 * @property {string[]} [along] Other documents, whose last step is a part of this one.
 *
 * @typedef {object} History
 * @property {Step[]} undo
 * @property {Step[]} redo
 * @property {string[]} [pages] Those that hold the steps before `undo`, the oldest first.
 * @property {string[]} events The ids of the last events, so that none is applied twice.
 */

/**
 * A history that is damaged, or is for another text than the one stored, counts as none.
 * @param {string} name
 * @returns {History}
 */
export function historyOf(name) {
  const record = shelf.get(HISTORY + name) ?? "";
  const json = record.slice(record.indexOf(" ") + 1);
  const sound = record === sealed(name, json);
  return sound ? JSON.parse(json) : { undo: [], redo: [], events: [] };
}

/**
 * @param {string} name
 * @param {string} json
 */
const sealed = (name, json) => `1/${printOf(name)}/${printKept(HISTORY + name, json)} ${json}`;

/** @param {string} name */
const printOf = (name) => printKept(name, stored(name) ?? "");

/**
 * @param {string} key
 * @param {string} text
 */
function printKept(key, text) {
  let last = lastSealed.get(key);
  if (last?.text !== text) last = { text, print: fingerprint(text) };
  lastSealed.set(key, last);
  return last.print;
}

/**
 * Names a document as it stands. No step, nor its Undo, leads back to the same name.
 * @param {string} name
 */
export const stateOf = (name) => `${revisionOf(name)}/${printOf(name)}`;

/**
 * @param {string} name
 * @param {string} text Empty for nothing stored.
 * @param {History} history
 */
function save(name, text, history) {
  const pages = paged(name, history);
  shelf.remove(HISTORY + name);
  store(name, text || null);
  /** @type {(undo: Step[], pages?: string[]) => boolean} */
  const put = (undo, pages) =>
    shelf.put(HISTORY + name, sealed(name, JSON.stringify({ ...history, undo, pages })));
  if (!put(history.undo, pages)) {
    // In a full storage the latest steps are worth the most. If none fits, memory holds them.
    const isFull = shelf.troubleWith(HISTORY + name) === "full";
    if (isFull) {
      forgetPictures();
      keepOnly(name, []);
    }
    let count = history.undo.length;
    while (isFull && count && !put(history.undo.slice(-count))) count >>= 1;
    if (!count) put(history.undo);
  }
  newRevision(name);
}

/**
 * Moves steps between `undo` and the pages, and drops the oldest when they pass the room.
 * @param {string} name
 * @param {History} history
 * @returns {string[]} The pages that are left.
 */
function paged(name, { undo, pages: before = [] }) {
  const pages = [...before];
  if (!undo.length) undo.push(...readPage(name, pages.pop()));
  if (undo.length >= 2 * STEPS_A_PAGE) pages.push(writePage(name, undo.splice(0, STEPS_A_PAGE)));
  let size = 0;
  /** @param {number} more */
  const passesRoom = (more) => {
    size += more;
    return size > ROOM;
  };
  const oldest = undo.findLastIndex((step) => passesRoom(JSON.stringify(step).length));
  undo.splice(0, Math.min(oldest + 1, undo.length - 1));
  pages.splice(0, pages.findLastIndex((page) => !undo.length || passesRoom(sizeOfPage(page))) + 1);
  if (!pages.length || pages.join() !== before.join()) keepOnly(name, pages);
  return pages;
}

/**
 * Stores a document's new text, as a step that can be undone. Like `travel`, it is to be called
 * through `exclusively` in lock.js.
 * @param {string} name
 * @param {string} text
 * @param {{said: string, step?: boolean, run?: string, event?: string, along?: string[]}} about
 */
export function commit(name, text, { said, step = true, run, event, along }) {
  const { undo, events, pages } = historyOf(name);
  const before = stored(name) ?? "";
  const last = undo.at(-1);
  if (last && (!step || (run && last.run === run))) {
    last.delta = deltaOf(text, applied(before, last.delta));
    if (step) last.said = said;
  } else if (step) {
    undo.push({ said, delta: deltaOf(text, before), run, along });
  }
  if (event) events.push(event);
  save(name, text, { undo, redo: [], pages, events: events.slice(-EVENTS_REMEMBERED) });
}

/**
 * @param {string} name
 * @param {"undo" | "redo"} way
 * @param {string} [event]
 * @returns {Step | undefined} The step, if there was one to take.
 */
export function travel(name, way, event) {
  const history = historyOf(name);
  const step = history[way].pop();
  if (!step) return;
  const before = stored(name) ?? "";
  const text = applied(before, step.delta);
  const { said, along } = step;
  history[way === "undo" ? "redo" : "undo"].push({ said, along, delta: deltaOf(text, before) });
  if (event) history.events = [...history.events, event].slice(-EVENTS_REMEMBERED);
  save(name, text, history);
  return step;
}

/**
 * Takes the other documents of a step the same way.
 * @param {Step} step
 * @param {"undo" | "redo"} way
 * @returns {boolean} False if one has been changed since, and so stays as it is.
 */
export const travelAlong = ({ said, along = [] }, way) =>
  along.every((name) => historyOf(name)[way].at(-1)?.said === said && travel(name, way));
