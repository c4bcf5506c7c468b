// The index that build_scripts/site/search/ writes, and what a search of it gives.

export interface Entry {
  kind: "rule" | "row" | "gap" | "table" | "page" | "calculator" | "ruling" | "prose";
  game?: string;
  name: string;
  /** From the site's root. */
  address: string;
  text?: string;
  keywords?: string[];
  /** Its table, or its page and heading. */
  within?: string;
  /** Such as "Our ruling". */
  mark?: string;
  /** The inputs of its game's `throw` service, if it is a question that can simply be rolled. */
  dice?: Record<string, string>;
}

export interface Game {
  id: string;
  name: string;
  /** Other names by which a query may mean it. */
  keywords: string[];
  coverage: string;
}

export interface Line {
  low?: number;
  high?: number;
  result: string;
  effect: string;
}

export interface Question {
  game: string;
  title: string;
  pattern: string;
  example: string;
  wording: string;
  address: string;
  rolls?: boolean;
  letters?: Record<string, string>;
  chart?: { ruling: string; usual: string; readings: Record<string, Line[]> };
}

/** Where a stored document has rows of the reader's own. `name` and `within` are keys of a row. */
export interface OwnRows {
  game: string;
  document: string;
  rows: string;
  name: string;
  within: string;
  columns: Record<string, string>;
  address: string;
}

/** A stored roster, whose records are found by name. `{id}` in the address stands for one's id. */
export interface OwnRecords {
  game: string;
  document: string;
  mark: string;
  address: string;
}

export interface Index {
  records: OwnRecords[];
  own: OwnRows[];
  games: Game[];
  questions: Question[];
  entries: Entry[];
}

export interface Asked {
  query: string;
  /** The game that the reader is in. */
  game?: string;
  rulings?: Record<string, string>;
  /** The stored documents that have changed since the last query. One that has gone is empty. */
  documents?: Record<string, string>;
}

export interface Group {
  kind: "own" | "answers" | "named" | "partly" | "mentions";
  game?: string;
  entries: Entry[];
}

export interface Found {
  query: string;
  groups: Group[];
  /** The index's words that the query's were taken for. */
  words: string[];
  /** The best result is spelt otherwise than the query. */
  guessed: boolean;
  /** Names to try, when nothing has the one asked for. */
  nearest: string[];
  examples: string[];
  games: Game[];
}
