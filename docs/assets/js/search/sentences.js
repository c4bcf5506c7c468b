// Scores entries against a sentence. Rare words count for most, and any may be left over. An entry
// gains from what else its page says, which tells a tractor beam from a beam to walk along.
import { meaningsOf } from "./everyday.js";
import { covered, sum, surest, WORTH } from "./matching.js";
import { isParticle, wordsIn } from "./words.js";

/** @typedef {import("./types.js").Entry} Entry */
/** @typedef {import("./matching.js").Item} Item */
/** @typedef {import("./matching.js").Term} Term */

/** A shorter query is a name, and whatever shares one word with it is something else. */
const SHORTEST_SENTENCE = 3;
/** Keeps a word that only a few entries have from outweighing all the rest. */
const COMMON_ENOUGH = 25;
/** How much of a sentence an entry must account for. */
const LEAST_OF_A_SENTENCE = 0.25;
/** What a word is worth outside the label that is being scored. */
const IN_OTHER_LABEL = 0.7;
const IN_TEXT = 0.4;
/** What a page that is all about the sentence adds to each of its entries. */
const PAGE = 0.5;
const IN_PAGES_TEXT = 0.25;
/** How many labels must have a word for a page to be half about it, and more for each entry. */
const HALF_ABOUT = { least: 1.5, anEntry: 0.03 };

/** @param {Entry} entry */
const pageOf = ({ address }) => address.split(/[#?]/)[0];

/** @param {string} query */
export function isSentence(query) {
  const words = wordsIn(query);
  return words.length >= SHORTEST_SENTENCE || words.some((word) => meaningsOf(word).length);
}

/**
 * How much of a sentence the item accounts for, and how much more if a label of its is said whole.
 * @param {Item} item
 * @param {Term[]} terms
 * @param {number[]} weights Each term's share of the sentence.
 */
function scoreOf({ entry, labels, around, text }, terms, weights) {
  const elsewhere = terms.map((term) =>
    Math.max(surest(term, around) * IN_OTHER_LABEL, surest(term, text) * IN_TEXT),
  );
  const scores = labels.map((label) => {
    const own = terms.map((term) => surest(term, label.words));
    if (!terms.some((term, at) => term.needed && own[at])) return 0;
    const share = covered(label, terms);
    const matched = sum(own.map((sure, at) => Math.max(sure, elsewhere[at]) * weights[at]));
    // There are so many rows that one of them shares a word with anything.
    const fit = entry.kind === "row" ? 0.35 + 0.55 * share : 0.4 + 0.6 * share;
    return matched < LEAST_OF_A_SENTENCE ? 0 : matched * fit;
  });
  return Math.max(0, ...scores) * WORTH[entry.kind];
}

/** @type {(totals: Map<string, number>, key: string, more: number) => void} */
const add = (totals, key, more) => void totals.set(key, (totals.get(key) ?? 0) + more);

export class Sentences {
  /** @type {Map<string, number>} How many entries each page has. */
  #sizes = new Map();
  #count;
  #itemsWith;

  /**
   * @param {Entry[]} entries
   * @param {(term: Term) => Set<Item>} itemsWith
   */
  constructor(entries, itemsWith) {
    for (const entry of entries) add(this.#sizes, pageOf(entry), 1);
    this.#count = entries.length;
    this.#itemsWith = itemsWith;
  }

  /**
   * @param {Term[]} terms
   * @returns {import("./matching.js").Hit[]}
   */
  about(terms) {
    const needed = terms.filter((term) => term.needed);
    if (needed.filter((term) => term.sureness.size).length < needed.length / 2) return [];
    const holders = terms.map((term) => (term.needed ? [...this.#itemsWith(term)] : []));
    const rarities = terms.map((term, at) => {
      if (!term.needed) return isParticle(term.word) ? 1 : 0.2;
      const { length } = holders[at];
      return length ? Math.log(1 + this.#count / (length + COMMON_ENOUGH)) : 1;
    });
    const weights = rarities.map((rarity) => rarity / sum(rarities));
    /** @type {Map<string, number>} */
    const pages = new Map();
    for (const [at, term] of terms.entries()) {
      for (const [page, share] of this.#pagesAbout(term, holders[at])) {
        add(pages, page, share * weights[at] * PAGE);
      }
    }
    return [...new Set(holders.flat())].flatMap((item) => {
      const { entry } = item;
      const own = scoreOf(item, terms, weights);
      const score = own + (pages.get(pageOf(entry)) ?? 0);
      return own ? { entry, score, named: true, guessed: false } : [];
    });
  }

  /**
   * How far each page is about a word, from 0 towards 1.
   * @param {Term} term
   * @param {Item[]} items Those that have it.
   * @returns {[string, number][]}
   */
  #pagesAbout(term, items) {
    /** @type {Map<string, number>} */
    const uses = new Map();
    for (const { entry, around, text } of items) {
      add(uses, pageOf(entry), Math.max(surest(term, around), surest(term, text) * IN_PAGES_TEXT));
    }
    return [...uses].map(([page, count]) => {
      const half = HALF_ABOUT.least + HALF_ABOUT.anEntry * (this.#sizes.get(page) ?? 0);
      return [page, count / (count + half)];
    });
  }
}
