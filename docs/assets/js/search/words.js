// How text is cut into words, and which words count as the same.

/** They help to tell two names apart, but a result needn't have them. */
const LITTLE = new Set(
  `a an the to of in on at by for from with and or is are am be it its i im me my you your we our
  do does can will should what whats when how who which why if this that much many work works rule
  rules was were been has have had did get gets got getting go goes going gonna want wanna need
  needs try trying happen happens happened mean means use uses using used there here now then so
  just still really very any some someone somebody something anyone guy guys dude thing things stuff
  he she they him her them his hers their us these those into onto about as than while where could
  would dont cant ive hes theyre please like also too actually ever able allowed possible ok okay lets
  let put give gives come comes tell know think whos wheres hows doesnt isnt wont didnt stats`.split(
    /\s+/,
  ),
);

/** They are part of a name, as in "get up", but like numbers say little of what a sentence is about. */
const PARTICLES = new Set(
  "up down out off over back away around through past across all".split(" "),
);

/** The forms that no ending explains. Each list starts with the plain one. */
const PLAIN_FORM = new Map(
  `shoot shot shots, fall fell fallen, run ran, throw threw, hide hid hidden, die dies died,
  break broke broken, fly flew flown, drive drove driven, catch caught, spend spent, buy bought,
  sell sold, lose lost, hold held, fight fought, see saw seen, hear heard, swim swam, steal stole
  stolen, sneak snuck, lie lying lied lies, blow blew blown, bleed bled, take took taken, make made,
  find found, draw drew drawn, teach taught, learn learnt, freeze froze frozen, flee fled,
  wake woke, knife knives, person people, big bigger biggest, small smaller smallest,
  fast faster fastest, hard harder hardest, easy easier, close closer, far further farther`
    .split(/,\s+/)
    .map((line) => line.split(/\s+/))
    .flatMap(([plain, ...forms]) => forms.map((form) => [form, plain])),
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
export const stemOf = (word) =>
  FOLDS.reduce((stem, [from, to]) => stem.replace(from, to), PLAIN_FORM.get(word) ?? word);

/** @param {string} word */
export const isLittle = (word) => LITTLE.has(word);

/** @param {string} word */
export const weightOf = (word) => (isLittle(word) ? 0.15 : 1);

/** @param {string} word */
export const isParticle = (word) => PARTICLES.has(word) || /^\d+$/.test(word);
