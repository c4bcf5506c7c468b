// Scores the index's entries against a query. What is called by the query's words is "named", and
// always comes before what only mentions them.
import { covered, sum, surest, WORTH } from "./matching.js";
import SearchableMap from "./minisearch.js";
import { Sentences } from "./sentences.js";
import { AFTER_SLIPS, misspelt, SAME_STEM, slipsAllowed, Vocabulary } from "./spelling.js";
import { isLittle, isParticle, stemOf, weightOf, wordsIn } from "./words.js";

/** @typedef {import("./types.js").Entry} Entry */
/** @typedef {import("./matching.js").Label} Label */
/** @typedef {import("./matching.js").Item} Item */
/** @typedef {import("./matching.js").Term} Term */
/** @typedef {import("./matching.js").Hit} Hit */

const FACTS = new Set(["rule", "row", "gap", "table"]);
const KEYWORD = 0.85;
/** What a word is worth outside the label that is being scored. */
const IN_OTHER_LABEL = 0.6;
const IN_TEXT = 0.4;
const MOST_WORDS = 12;

/** @type {(item: Item, terms: Term[]) => number} */
function scoreByName({ entry, labels, around, text }, terms) {
  const nearby = terms.map((term) => surest(term, around) * IN_OTHER_LABEL);
  const told = terms.map((term) => surest(term, text) * IN_TEXT);
  const weights = terms.map((term) => weightOf(term.word));
  const scores = labels.map((label) => {
    const own = terms.map((term) => surest(term, label.words));
    if (!terms.some((term, at) => term.needed && own[at])) return 0;
    const share = covered(label, terms);
    // "X-wing hull" asks about a thing by name. "Hit points" only shares a word with a few.
    const asksAbout = share > 0.99 || (entry.kind === "row" && share >= 0.5);
    const found = own.map((sure, at) => Math.max(sure, nearby[at], asksAbout ? told[at] : 0));
    if (terms.some((term, at) => term.needed && !found[at])) return 0;
    const matched = sum(found.map((sure, at) => sure * weights[at])) / sum(weights);
    return matched * (0.5 + 0.35 * share) * label.worth;
  });
  return Math.max(0, ...scores);
}

/** @type {(item: Item, needed: Term[]) => number} The words must stand together, in any order. */
function scoreByMention({ text }, needed) {
  const words = needed.some((term) => isLittle(term.word))
    ? text
    : text.filter((w) => !isLittle(w));
  let best = 0;
  words.forEach((word, at) => {
    if (!needed.some((term) => term.sureness.has(word))) return;
    const stretch = words.slice(at, at + needed.length);
    best = Math.max(best, Math.min(...needed.map((term) => surest(term, stretch))));
  });
  return best;
}

/** @type {(text: string) => string[]} "Point-blank" is one word here, so it is not about points. */
const textWords = (text) => wordsIn(text.replace(/(?<=\p{L})-(?=\p{L})/gu, ""));

/** @type {(text: string) => string} What "Block" and "blocks" share. */
const gistOf = (text) => wordsIn(text).map(stemOf).join("");

export class Ranking {
  /** @type {Map<string, Set<Item>>} */
  #itemsWith = new Map();
  /** @type {SearchableMap<[Item, Label][]>} By a label without its spaces, as in "quickdraw". */
  #wholeLabels = new SearchableMap();
  /** @type {Map<string, string[]>} Such as "xwing", for "x" and "wing". */
  #pairs = new Map();
  #vocabulary;
  #sentences;
  /** @type {Map<Entry, number>} */
  #order;

  /** @param {Entry[]} entries */
  constructor(entries) {
    this.#order = new Map(entries.map((entry, at) => [entry, at]));
    for (const entry of entries) this.#add(entry);
    this.#vocabulary = new Vocabulary(this.#itemsWith.keys());
    this.#sentences = new Sentences(entries, (term) => this.#itemsForAny([term]));
  }

  /** @param {Entry} entry */
  #add(entry) {
    const labels = [entry.name, ...(entry.keywords ?? [])]
      .map((text, at) => ({ text, words: wordsIn(text), worth: at ? KEYWORD : 1 }))
      .filter(({ words }) => words.length);
    const place = [entry.within, entry.mark].join(" ");
    const around = [...labels.flatMap(({ words }) => words), ...wordsIn(place)];
    const item = { entry, labels, around, text: textWords(entry.text ?? "") };
    for (const word of [...around, ...item.text]) {
      this.#itemsWith.set(word, (this.#itemsWith.get(word) ?? new Set()).add(item));
    }
    for (const label of labels) {
      this.#wholeLabels.fetch(label.words.join(""), () => []).push([item, label]);
      label.words.forEach((word, at, words) => {
        const pair = [words[at - 1], word];
        if (at && !pair.some(isLittle)) this.#pairs.set(pair.join(""), pair);
      });
    }
  }

  /**
   * The query's words, and also with a space added or taken away where that makes known ones.
   * @param {string[]} words
   */
  #spacings(words) {
    const parted = words.flatMap((word) => this.#pairs.get(word) ?? word);
    const joined = words.flatMap((word, at) => {
      const both = words[at - 1] + word;
      if (!at || !this.#itemsWith.has(both)) return [];
      return [[...words.slice(0, at - 1), both, ...words.slice(at + 1)]];
    });
    return [words, ...(parted.length > words.length ? [parted] : []), ...joined];
  }

  /**
   * @param {string[]} words
   * @param {boolean} loosely
   */
  #terms(words, loosely = false) {
    const allLittle = words.every(isLittle);
    return words.map((word, at) => {
      const readings = this.#vocabulary.readings(word, at === words.length - 1, loosely);
      return { word, needed: allLittle || !isLittle(word), ...readings };
    });
  }

  /** @param {Term[]} terms */
  #itemsForAny(terms) {
    const words = terms.flatMap(({ sureness }) => [...sureness.keys()]);
    return new Set(words.flatMap((word) => [...(this.#itemsWith.get(word) ?? [])]));
  }

  /**
   * The best first, and each address once.
   * @param {string} query
   */
  search(query) {
    const words = wordsIn(query).slice(0, MOST_WORDS);
    const whole = words.join("");
    /** @type {Hit[]} */
    const hits = [];
    /** @type {Set<string>} */
    const meant = new Set();
    if (!words.length) return { hits, meant };
    /** @type {(item: Item, score: number, named: boolean, guessed: boolean) => void} */
    const add = ({ entry }, score, named, guessed) => {
      if (score) hits.push({ entry, score: score * WORTH[entry.kind], named, guessed });
    };

    for (const spacing of this.#spacings(words)) {
      const terms = this.#terms(spacing);
      const needed = terms.filter((term) => term.needed);
      const guessed = needed.some((term) => term.guessed);
      const [first, ...others] = needed.map((term) => this.#itemsForAny([term]));
      for (const item of first) {
        if (!others.every((items) => items.has(item))) continue;
        const byName = scoreByName(item, terms);
        if (byName) add(item, byName, true, guessed);
        else if (whole.length > 1) add(item, scoreByMention(item, needed), false, guessed);
      }
      for (const term of needed) for (const word of term.sureness.keys()) meant.add(word);
    }

    // A whole name is found however it is spaced, and whichever of its words has the slip.
    const allKnown = !this.#terms(words).some((term) => term.guessed);
    const likely = allKnown ? Number(words.length > 1) : Infinity;
    const most = this.#wholeLabels.has(whole) ? 0 : Math.min(slipsAllowed(whole), likely);
    for (const [key, slips] of misspelt(this.#wholeLabels, whole, most)) {
      for (const [item, label] of this.#wholeLabels.get(key) ?? []) {
        add(item, AFTER_SLIPS[slips] * label.worth, true, slips > 0 && !key.startsWith(whole));
      }
    }
    return { hits: this.#sorted(hits), meant };
  }

  /** @param {Hit[]} hits */
  #sorted(hits) {
    /** @param {Hit} hit */
    const order = ({ entry }) => this.#order.get(entry) ?? 0;
    hits.sort((a, b) => +b.named - +a.named || b.score - a.score || order(a) - order(b));
    const seen = new Set();
    return hits.filter(({ entry }) => !seen.has(entry.address) && seen.add(entry.address));
  }

  /**
   * What a sentence is most likely about.
   * @param {string} query
   */
  about(query) {
    const words = wordsIn(query).slice(0, MOST_WORDS);
    const terms = this.#terms(words).map((term) => {
      const meanings = this.#vocabulary.meanings(term.word);
      // An everyday word that we don't have is seldom a slip for one that we do.
      const typed = term.guessed && (meanings.length || term.word.length < 6) ? [] : term.sureness;
      const readings = [...meanings, ...typed].sort((a, b) => a[1] - b[1]);
      return {
        ...term,
        needed: term.needed && !isParticle(term.word),
        sureness: new Map(readings),
      };
    });
    return this.#sorted(this.#sentences.about(terms));
  }

  /**
   * What is called by some of the query's words, as Cover is by "cover bonus".
   * @param {string} query
   */
  partly(query) {
    const terms = this.#terms(wordsIn(query).slice(0, MOST_WORDS)).filter((term) => !term.guessed);
    const needed = terms.filter((term) => term.needed);
    const hits = [...this.#itemsForAny(needed)].flatMap(({ entry, labels }) => {
      const scores = labels.map(({ words, worth }) => {
        const sure = words.map((word) => Math.max(...terms.map((term) => surest(term, [word]))));
        const whole = sure.every((each) => each >= SAME_STEM) && !words.every(isLittle);
        return whole ? sum(sure) * worth * WORTH[entry.kind] : 0;
      });
      const score = Math.max(0, ...scores);
      return score && FACTS.has(entry.kind) ? { entry, score, named: true, guessed: false } : [];
    });
    return this.#sorted(hits);
  }

  /**
   * Each entry's name or keyword that shares a word with the query, or nearly. The likeliest come first.
   * @param {string} query
   */
  nearest(query) {
    const terms = this.#terms(wordsIn(query).slice(0, MOST_WORDS), true).filter(
      (term) => term.needed,
    );
    /** @type {[string, number][]} */
    const scored = [];
    for (const { entry, labels } of this.#itemsForAny(terms)) {
      const own = labels.map((label) => {
        const matched = sum(terms.map((term) => surest(term, label.words)));
        return matched * covered(label, terms) * label.worth * WORTH[entry.kind];
      });
      const score = Math.max(0, ...own);
      if (score) scored.push([labels[own.indexOf(score)].text, score]);
    }
    const seen = new Set();
    return scored
      .sort((a, b) => b[1] - a[1])
      .map(([text]) => text)
      .filter((text) => !seen.has(gistOf(text)) && seen.add(gistOf(text)));
  }
}
