// The pages that the reader last opened, for the home page. A page with a `data-title` counts.
import { find } from "./dom.js";
import { root, storageKey } from "./site.js";

const KEY = storageKey("recent");
const MOST = 5;

/** @typedef {{path: string, title: string, game: string}} Visit The path is from the site's root. */

/** @param {any} visit */
const isSound = ({ path, title, game }) =>
  [path, title, game].every((text) => typeof text === "string") && /^([\w-]+\/)+$/.test(path);

/** @returns {Visit[]} The latest first. */
export function recentPages() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "[]").filter(isSound);
  } catch {
    return [];
  }
}

function noteVisit() {
  const { title, game = "" } = find(document, ".page").dataset;
  if (!title) return;
  const path = location.pathname.slice(root.pathname.length).replace(/index\.html$/, "");
  const visits = [{ path, title, game }, ...recentPages().filter((visit) => visit.path !== path)];
  try {
    localStorage.setItem(KEY, JSON.stringify(visits.slice(0, MOST)));
  } catch {
    // Blocked or full.
  }
}

export function startRecentPages() {
  noteVisit();
  window.document$.subscribe(noteVisit);
}
