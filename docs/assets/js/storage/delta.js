// Describes one JSON text by its differences from another, so that a step back costs little.

/** @typedef {(string | [start: number, end: number])[]} Delta New text, or a stretch of the old. */

/**
 * Cuts after each record, list or text that has another after it. A split on a look-behind is slower.
 * @param {string} text
 */
function cut(text) {
  const pieces = [];
  let start = 0;
  for (let comma = text.indexOf(",", 1); comma > 0; comma = text.indexOf(",", comma + 1)) {
    if (!'"}]'.includes(text[comma - 1])) continue;
    pieces.push(text.slice(start, comma + 1));
    start = comma + 1;
  }
  return [...pieces, text.slice(start)];
}

/**
 * @param {string} from
 * @param {string} to
 */
export function deltaOf(from, to) {
  // Most steps change one place, so only what lies between the same ends is cut into pieces.
  const shorter = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < shorter && from[head] === to[head]) head++;
  while (head + tail < shorter && from[from.length - 1 - tail] === to[to.length - 1 - tail]) tail++;
  /** @param {string} text */
  const piecesOf = (text) => cut(text.slice(head, text.length - tail));

  /** @type {Map<string, number>} */
  const places = new Map();
  let offset = head;
  for (const piece of piecesOf(from)) {
    if (!places.has(piece)) places.set(piece, offset);
    offset += piece.length;
  }

  /** @type {Delta} */
  const delta = [[0, head]];
  for (const piece of piecesOf(to)) {
    const last = delta.at(-1);
    const place = places.get(piece);
    if (Array.isArray(last) && from.startsWith(piece, last[1])) last[1] += piece.length;
    else if (place !== undefined) delta.push([place, place + piece.length]);
    else if (typeof last === "string") delta[delta.length - 1] += piece;
    else delta.push(piece);
  }
  delta.push([from.length - tail, from.length]);
  return delta;
}

/**
 * @param {string} from
 * @param {Delta} delta
 */
export const applied = (from, delta) =>
  delta.map((part) => (typeof part === "string" ? part : from.slice(...part))).join("");

/**
 * Tells texts apart: their length, and their FNV-1a hash.
 * @param {string} text
 */
export function fingerprint(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}:${hash >>> 0}`;
}
