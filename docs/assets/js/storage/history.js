// Undo and Redo. Each game has one history, which all its panels share in every tab. A step and
// all the documents that it changes are stored as one.
//
// Call `commit` and `travel` through `exclusively` in lock.js.
import { patched, patchOf, textsAt } from "./delta.js";
import { documentKey, hasUnsavedWork } from "./documents.js";
import * as journal from "./journal.js";
import { noteChange } from "./keeping.js";
import * as local from "./local.js";
import { exclusively, freshMark } from "./lock.js";
import { printOf, sealed, unsealed } from "./prints.js";
import { countIn, KEPT, storeMakingRoom, trim } from "./room.js";
import * as shelf from "./shelf.js";
import { headKey, headOf, stepKey } from "./steps.js";

const EVENTS_REMEMBERED = 50;

/**
 * @typedef {import("./delta.js").Texts} Texts
 * @typedef {import("./steps.js").Step} Step
 * @typedef {"undo" | "redo"} Way
 *
 * @typedef {object} Move One game's part of a write.
 * @property {string} game
 * @property {Texts} texts
 * @property {Step} step
 * @property {number} number The step's.
 * @property {number} at
 * @property {number} last
 */

/** @type {Map<string, string>} Steps for which there was no room. They last as long as the tab. */
const unstored = new Map();

/**
 * Names some of a game's documents as they stand. No step, nor its Undo, leads back to that name.
 * @param {string} game
 * @param {string[]} names
 */
export const stateOf = (game, names) => `${headOf(game).mark}/${printsOf(names)}`;

/** @param {string[]} names */
export const printsOf = (names) =>
  names.map((name) => printOf(documentKey(name), shelf.get(documentKey(name)))).join();

/**
 * The ids of the last events that changed a game.
 * @param {string} game
 */
export const eventsOf = (game) => headOf(game).events;

/**
 * The step that Undo or Redo would take. A history ends at one that is missing or damaged, or whose
 * documents have been changed behind its back.
 * @param {string} game
 * @param {Way} way
 * @returns {Step | undefined}
 */
export function nextStep(game, way) {
  const { at, last } = headOf(game);
  if (way === "redo" && at === last) return;
  const key = stepKey(game, way === "undo" ? at : at + 1);
  /** @type {Step | undefined} */
  const step = unsealed(shelf.get(key) ?? unstored.get(key));
  const parts = Object.entries(step?.patch ?? {});
  return parts.every(([part, [print]]) => printOf(part, shelf.get(part)) === print)
    ? step
    : undefined;
}

/**
 * Stores new texts, as one step in each game's history.
 * @param {Record<string, Texts>} changes By game, and then by key.
 * @param {{said: string, where?: string, run?: string, event?: string}} about
 */
export function commit(changes, { event, ...about }) {
  const moves = Object.entries(changes).map(([game, texts]) => {
    const { at, last } = headOf(game);
    const previous = about.run && at === last ? nextStep(game, "undo") : undefined;
    const joined = previous?.run === about.run ? previous : undefined;
    const before = {
      ...textsAt(Object.keys(texts), shelf.get),
      ...patched(shelf.get, joined?.patch ?? {}),
    };
    const patch = patchOf((key) => (key in texts ? texts[key] : shelf.get(key)), before);
    const number = joined ? at : at + 1;
    return { game, texts, step: { ...about, patch }, number, at: number, last: number };
  });
  save(moves, event);
}

/**
 * Takes one step back or forward in each of these games that has one.
 * @param {string[]} games
 * @param {Way} way
 * @param {string} [event]
 */
export function travel(games, way, event) {
  const moves = games.flatMap((game) => {
    const step = nextStep(game, way);
    if (!step) return [];
    const texts = patched(shelf.get, step.patch);
    const patch = patchOf((key) => texts[key], textsAt(Object.keys(texts), shelf.get));
    const { at, last } = headOf(game);
    const [number, to] = way === "undo" ? [at, at - 1] : [at + 1, at + 1];
    return [{ game, texts, step: { ...step, patch }, number, at: to, last }];
  });
  if (moves.length) save(moves, event);
}

/**
 * @param {Move[]} moves
 * @param {string} [event]
 */
function save(moves, event) {
  /** @type {[Texts, Record<string, string>]} */
  const [vital, steps] = [{}, {}];
  /** @type {string[]} What could have been redone, until now. */
  const forsaken = [];
  for (const { game, texts, step, number, at, last } of moves) {
    const old = headOf(game);
    const events = [...old.events, ...(event ? [event] : [])].slice(-EVENTS_REMEMBERED);
    Object.assign(vital, texts);
    vital[headKey(game)] = sealed({ at, last, mark: freshMark(), events });
    steps[stepKey(game, number)] = sealed(step);
    for (let past = last + 1; past <= old.last; past++) forsaken.push(stepKey(game, past));
  }
  for (const key of forsaken) unstored.delete(key);
  const isStored = storeWithSteps(vital, steps);
  noteChange();
  if (!isStored) return;
  for (const key of forsaken) local.write(key, null);
  trim();
}

/**
 * Documents come first: if need be their steps stay in memory, and failing that they do too.
 * @param {Texts} vital
 * @param {Record<string, string>} steps
 * @returns {boolean} Whether the documents are in storage.
 */
function storeWithSteps(vital, steps) {
  for (const [key, text] of Object.entries(steps)) unstored.set(key, text);
  // Steps that waited with their documents go in with them.
  const keys = [...unstored.keys()].filter((key) => key in steps || shelf.isHeld(key));
  const without = textsAt(keys, () => null);
  const fitting = keys.filter((key) => local.sizeOf(key, unstored.get(key) ?? null) <= KEPT);
  const written = textsAt(fitting, (key) => unstored.get(key) ?? null);
  countIn(written);
  let trouble = storeMakingRoom({ ...vital, ...without, ...written });
  if (!trouble) for (const key of fitting) unstored.delete(key);
  if (trouble === "full") trouble = storeMakingRoom({ ...vital, ...without });
  if (trouble) shelf.hold({ ...vital, ...without }, trouble);
  // With all its own work undone, a tab that was overtaken can rejoin the others.
  if (trouble === "overtaken" && !hasUnsavedWork()) {
    shelf.letGo();
    unstored.clear();
  }
  return !trouble;
}

/** Finishes a write that was cut off, and takes in the histories that an earlier release kept. */
export async function settle() {
  if (journal.isOpen()) await exclusively(() => journal.isOpen() && journal.write({}));
  if (!local.keys().some((key) => key.startsWith("history:"))) return;
  // If it can't be fetched now, they wait for the next visit.
  const earlier = await import("./earlier-histories.js").catch(() => {});
  if (earlier) await exclusively(earlier.carryOver);
}
