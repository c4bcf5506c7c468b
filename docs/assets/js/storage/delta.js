// Describes one JSON text by its differences from another, so that a step back costs little.

/** @typedef {(string | [start: number, end: number])[]} Delta New text, or a stretch of the old. */

/** Cuts after each record, list or text that has another after it. */
const BETWEEN_PIECES = /(?<=["}\]],)/;

/**
 * @param {string} from
 * @param {string} to
 */
export function deltaOf(from, to) {
  /** @type {Map<string, number>} */
  const places = new Map();
  let offset = 0;
  for (const piece of from.split(BETWEEN_PIECES)) {
    if (!places.has(piece)) places.set(piece, offset);
    offset += piece.length;
  }

  /** @type {Delta} */
  const delta = [];
  for (const piece of to.split(BETWEEN_PIECES)) {
    const last = delta.at(-1);
    const place = places.get(piece);
    if (Array.isArray(last) && from.startsWith(piece, last[1])) last[1] += piece.length;
    else if (place !== undefined) delta.push([place, place + piece.length]);
    else if (typeof last === "string") delta[delta.length - 1] += piece;
    else delta.push(piece);
  }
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
