// A history's older steps, in pages that are written once. A page is named by its fingerprint.
import { fingerprint } from "./delta.js";
import { HISTORY } from "./documents.js";
import * as shelf from "./shelf.js";

/** @typedef {import("./history.js").Step} Step */

/** @param {string} name The document's. */
const folderOf = (name) => `${HISTORY}${name}/`;

/** @param {string} page */
export const sizeOfPage = (page) => Number.parseInt(page, 10);

/**
 * @param {string} name
 * @param {Step[]} steps
 */
export function writePage(name, steps) {
  const json = JSON.stringify(steps);
  const page = fingerprint(json);
  shelf.put(folderOf(name) + page, json);
  return page;
}

/**
 * @param {string} name
 * @param {string} [page]
 * @returns {Step[]} None if the page is damaged or gone.
 */
export function readPage(name, page) {
  const json = page && shelf.get(folderOf(name) + page);
  return json && fingerprint(json) === page ? JSON.parse(json) : [];
}

/**
 * @param {string} name
 * @param {string[]} pages
 */
export function keepOnly(name, pages) {
  const kept = new Set(pages);
  for (const page of shelf.namesAfter(folderOf(name))) {
    if (!kept.has(page)) shelf.remove(folderOf(name) + page);
  }
}
