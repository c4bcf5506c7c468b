// From a query to the groups of results that the box shows. It needs no DOM.
import { ownEntries } from "./own.js";
import { answersTo } from "./questions.js";
import { Ranking } from "./ranking.js";
import { recordFinder } from "./records.js";
import { isSentence } from "./sentences.js";
import { wordsIn } from "./words.js";

/** @typedef {import("./types.js").Group} Group */
/** @typedef {import("./matching.js").Hit} Hit */

/** The reader's game comes first, unless its best scores less than this share of another's. */
const FAIR_SHARE = 0.6;
/** A page's title is less telling: "What we cover" is not about cover. */
const FAIR_SHARE_OF_A_PAGE = 0.75;
/** No keyword scores so much. It settles a query, whichever game the reader is in. */
const WHOLE_NAME = 0.86;
/** Below this, a hit has only some of a name, or has the query's words scattered about it. */
const SURE_OF_A_NAME = 0.68;
/** A sentence seldom asks about a game other than the one being played. */
const FAIR_SHARE_OF_A_SENTENCE = 0.4;
const MOST_LIKELY = 5;
const MOST_IN_A_GROUP = 40;
const MOST_NEAREST = 6;

/**
 * Prose is cut to its first sentence that has one of the words. A rule is always shown whole.
 * @param {import("./types.js").Entry} entry
 * @param {Set<string>} meant
 */
function shortened(entry, meant) {
  if (entry.kind !== "prose" || !entry.text) return entry;
  const sentences = entry.text.split(/(?<=[.?!]) (?=[A-Z])/);
  const telling = sentences.find((sentence) => wordsIn(sentence).some((word) => meant.has(word)));
  return { ...entry, text: telling ?? sentences[0] };
}

/**
 * @param {Hit[]} hits The best first.
 * @param {string | undefined} present
 */
function byGame(hits, present) {
  const games = [...new Set(hits.map(({ entry }) => entry.game))];
  /** @param {Hit} hit */
  const isFair = ({ entry, score, guessed }) =>
    guessed <= hits[0].guessed &&
    score >= hits[0].score * (entry.kind === "page" ? FAIR_SHARE_OF_A_PAGE : FAIR_SHARE);
  if (present && hits.some((hit) => hit.entry.game === present && isFair(hit))) {
    games.unshift(...games.splice(games.indexOf(present), 1));
  }
  return games.map((game) => hits.filter(({ entry }) => entry.game === game));
}

/**
 * The game that a query names, as "d6 damage" does, and the rest of the query.
 * @param {string} query
 * @param {import("./types.js").Game[]} games
 */
function gameIn(query, games) {
  const typed = ` ${wordsIn(query).join(" ")} `;
  for (const { id, name, keywords } of games) {
    const said = [name, id, ...keywords].map((each) => ` ${wordsIn(each).join(" ")} `);
    const found = said.find((each) => typed.includes(each));
    if (found) return { game: id, words: found.trim(), query: typed.replace(found, " ") };
  }
}

/** @param {import("./types.js").Index} index */
export function finderFor({ games, questions, entries, own, records }) {
  let ranking = new Ranking(entries);
  const ownRecords = recordFinder(records);
  /** @type {Record<string, string>} */
  const stored = {};
  const rules = new Set(
    entries.filter(({ kind }) => kind === "rule").map(({ name }) => name.toLowerCase()),
  );
  const examples = questions.filter(({ letters }) => !letters).map(({ example }) => example);

  /** @type {(query: string) => { hits: Hit[], meant: Set<string> }} */
  function search(query) {
    const found = ranking.search(query);
    const narrowed = !found.hits[0]?.named && gameIn(query, games);
    if (!narrowed) return found;
    const { hits, meant } = ranking.search(narrowed.query);
    const own = hits.filter(({ entry }) => entry.game === narrowed.game);
    return own.length ? { hits: own, meant } : found;
  }

  /**
   * What a sentence that names a game is about, in that game.
   * @param {string} query
   */
  function aboutOneGame(query) {
    const said = gameIn(query, games);
    if (!said) return undefined;
    // Snap Roll is a rule as well as a game.
    const hits = ranking.about(rules.has(said.words) ? query : said.query);
    const own = hits.filter(({ entry }) => entry.game === said.game);
    return own.length ? own : undefined;
  }

  /**
   * What the query seems to be about, where no name settles that.
   * @param {string} query
   * @param {Hit[]} byName
   * @param {string | undefined} game
   */
  function likely(query, byName, game) {
    const [best] = byName;
    const isOurs = (/** @type {Hit} */ { entry }) => !game || entry.game === game;
    if (best && (best.guessed || best.score >= WHOLE_NAME)) return [];
    if (byName.some((hit) => isOurs(hit) && hit.score >= SURE_OF_A_NAME)) return [];
    const about = aboutOneGame(query) ?? (isSentence(query) ? ranking.about(query) : []);
    if (!about.length) return best ? [] : ranking.partly(query);
    const ours = about.filter(isOurs);
    const isFair = ours.length && ours[0].score >= about[0].score * FAIR_SHARE_OF_A_SENTENCE;
    const hits = isFair ? ours : about;
    return hits[0].entry === best?.entry ? [] : hits.slice(0, MOST_LIKELY);
  }

  /** @type {(asked: import("./types.js").Asked) => import("./types.js").Found} */
  return ({ query, game, rulings = {}, documents = {} }) => {
    if (own.some(({ document }) => document in documents)) {
      Object.assign(stored, documents);
      const theirs = own.flatMap((where) => ownEntries(where, stored[where.document]));
      ranking = new Ranking([...entries, ...theirs]);
    }
    const dice = query.replace(/^\s*roll\s+/i, "");
    const answered = answersTo(questions, dice, rulings);
    const { hits: all, meant } = search(query);
    const hits = answered.length ? all.filter((hit) => hit.named && !hit.guessed) : all;
    /** @type {(kind: Group["kind"], some: Hit[]) => Group[]} */
    const grouped = (kind, some) =>
      byGame(some, game).map((group) => ({
        kind,
        game: group[0].entry.game,
        entries: group.slice(0, MOST_IN_A_GROUP).map(({ entry }) => shortened(entry, meant)),
      }));

    const sure = answered.map((entry) => ({ entry, score: 1, named: true, guessed: false }));
    const byName = hits.filter((hit) => hit.named);
    const records = ownRecords(query, documents);
    const partly = records.length || answered.length ? [] : likely(query, byName, game);
    const rest = hits.filter((hit) => !partly.some(({ entry }) => entry === hit.entry));
    const answers = grouped("answers", sure);
    const named = grouped(
      "named",
      rest.filter((hit) => hit.named),
    );
    const mentions = grouped(
      "mentions",
      rest.filter((hit) => !hit.named),
    );
    // "gr" could be two dice, but is more likely on its way to "grenade".
    const meansDice = /\d/.test(query) || dice !== query;
    const best = [...records, ...(meansDice ? [...answers, ...named] : [...named, ...answers])];
    return {
      query,
      groups: [...grouped("partly", partly), ...best, ...mentions],
      words: [...meant],
      guessed: !partly.length && best[0]?.kind !== "own" && Boolean(hits[0]?.guessed),
      nearest: best.length ? [] : ranking.nearest(query).slice(0, MOST_NEAREST),
      examples,
      games,
    };
  };
}
