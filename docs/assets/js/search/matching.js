// What the ways of ranking share: how well a query's words fit an entry's.
import { weightOf } from "./words.js";

/** @typedef {import("./types.js").Entry} Entry */
/** @typedef {{ text: string, words: string[], worth: number }} Label A name or a keyword. */
/** @typedef {{ entry: Entry, labels: Label[], around: string[], text: string[] }} Item */
/** @typedef {{ word: string, needed: boolean, sureness: Map<string, number> }} Term */
/** @typedef {{ entry: Entry, score: number, named: boolean, guessed: boolean }} Hit */

/** Of two things with one name, which the reader more likely means. */
export const WORTH = {
  rule: 1,
  row: 0.96,
  gap: 0.95,
  table: 0.93,
  page: 0.91,
  calculator: 0.89,
  ruling: 0.86,
  prose: 0.75,
};

/** @type {(numbers: number[]) => number} */
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @type {(term: Term, words: string[]) => number} */
export const surest = ({ sureness }, words) =>
  words.reduce((best, word) => Math.max(best, sureness.get(word) ?? 0), 0);

/** @type {(label: Label, terms: Term[]) => number} The share of a label that the query has. */
export const covered = ({ words }, terms) =>
  sum(words.filter((word) => terms.some((term) => term.sureness.has(word))).map(weightOf)) /
  sum(words.map(weightOf));
