// How text is cut into words, and which words count as the same.

/** They help to tell two names apart, but a result needn't have them. */
const LITTLE = new Set(
  `a an the to of in on at by for from with and or is are am be it its i im me my you your we our
  do does can will should what whats when how who which why if this that much many work works rule
  rules`.split(/\s+/),
);

/** @type {[RegExp, string][]} British spellings, and then endings. */
const FOLDS = [
  [/(?<=...)our/, "or"],
  [/manoeuvre?/, "maneuver"],
  [/(?<=fe)nc(?=e)/, "ns"],
  [/(?<=[bt])re(?=s?$)/, "er"],
  [/(?<=...)is(?=e|ing|ation)/, "iz"],
  [/(?<=..)ie[sd]$/, "y"],
  [/(?<=..[^s])s$/, ""],
  [/(?<=[aeiouy].*)(?<=...)(ing|(?<!e)ed)$/, ""],
  [/(?<=...)e$/, ""],
  [/(?<=..)([b-df-hj-np-tv-z])\1$/, "$1"],
];

/** @param {string} text */
export const wordsIn = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * What "dodge", "dodges" and "dodging" share.
 * @param {string} word
 */
export const stemOf = (word) => FOLDS.reduce((stem, [from, to]) => stem.replace(from, to), word);

/** @param {string} word */
export const isLittle = (word) => LITTLE.has(word);

/** @param {string} word */
export const weightOf = (word) => (isLittle(word) ? 0.15 : 1);
