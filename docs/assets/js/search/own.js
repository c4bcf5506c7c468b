// Makes entries of the rows that a reader has stored.

/**
 * A document that can't be read has none. Its own page says what is wrong with it.
 * @param {import("./types.js").OwnRows} where
 * @param {string} text
 * @returns {import("./types.js").Entry[]}
 */
export function ownEntries({ game, rows, name, within, columns, address }, text) {
  try {
    /** @type {Record<string, string>[]} */
    const list = JSON.parse(text).data[rows];
    return list.map((row, at) => ({
      kind: "row",
      game,
      name: row[name].trim(),
      // Two rows may share a name, and results are told apart by their addresses.
      address: `${address}${encodeURIComponent(row[name])}&row=${at + 1}`,
      text: Object.entries(columns)
        .flatMap(([key, label]) => (row[key] ? `${label}: ${row[key]}` : []))
        .join(" · "),
      within: row[within].trim(),
      mark: "Your row",
    }));
  } catch {
    return [];
  }
}
