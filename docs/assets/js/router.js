// Sends in-site links through Material's instant navigation, so that the engine survives them.
// Material does that by itself only for a site that is built for one known address.
import { find, targetOf } from "./dom.js";
import { land, markTarget } from "./landing.js";
import { markPlace, steppedOffOverlay, whenHistoryIsStill, yieldOverlay } from "./overlays.js";
import { root } from "./site.js";
import { ignoreSecondTap } from "./taps.js";

/** Sent on the window when the query changes and the page stays. */
export const QUERY_CHANGED = "base-odds:query";

/** Browsers refuse a flood of changes to the address, so after a burst they are spaced out. */
const BURST = 30;
const SPACING_MS = 400;

let shown = new URL(location.href);
/** @type {number | undefined} How far down the page was, when Back or Forward leads to it. */
let returningTo;
/** A link has made the newest entry in the history, and its page hasn't come yet. */
let unseen = false;
let recentChanges = 0;
let postponed = 0;

/**
 * Changes the address without a new entry in the history.
 * @param {string} query
 */
export function replaceQuery(query) {
  if (location.pathname !== shown.pathname) return; // The next page is on its way.
  clearTimeout(postponed);
  if (recentChanges >= BURST) {
    postponed = setTimeout(replaceQuery, SPACING_MS, query);
    return;
  }
  setTimeout(() => recentChanges--, ++recentChanges * SPACING_MS);
  shown = new URL(location.href);
  shown.search = query;
  history.replaceState(history.state, "", shown);
}

/** Material would undo the query, or fetch the page again. */
function stayOnPage() {
  clearTimeout(postponed);
  const queryChanged = location.search !== shown.search;
  shown = new URL(location.href);
  if (queryChanged) window.dispatchEvent(new Event(QUERY_CHANGED));
  land(returningTo);
}

function leavePage() {
  clearTimeout(postponed);
  shown = new URL("about:blank");
  document.documentElement.toggleAttribute("data-has-query", location.search.length > 1);
  window.location$.next(new URL(location.href));
}

/** @param {URL} url */
function go(url) {
  const samePage = url.pathname === shown.pathname && location.pathname === shown.pathname;
  // Material makes each anchor absolute with the query that the page loaded with.
  if (samePage && url.hash) url.search = location.search;
  // Back must never lead to an overlay, to a page that was never shown, or to this same address.
  const replaces = yieldOverlay() || unseen || url.href === location.href;
  if (!replaces) markPlace();
  // With no state at all, Material would follow the anchor itself.
  history[replaces ? "replaceState" : "pushState"]({}, "", url);
  returningTo = undefined;
  unseen = !samePage;
  if (samePage) stayOnPage();
  else leavePage();
}

/** @param {MouseEvent} event */
function follow(event) {
  /** @type {HTMLAnchorElement | null} */
  const link = targetOf(event, "a[href]");
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || event.defaultPrevented || modified || link.target || link.download) return;
  const url = new URL(link.getAttribute("href") ?? "", location.href);
  if (!url.href.startsWith(root.href) || !url.pathname.endsWith("/")) return;

  event.preventDefault();
  ignoreSecondTap(event);
  whenHistoryIsStill(() => go(url));
}

/** A calculator may have changed the address while an overlay was open. */
function restoreAddress() {
  if (location.pathname === shown.pathname) history.replaceState(history.state, "", shown);
}

function step() {
  if (steppedOffOverlay(restoreAddress)) return;
  returningTo = history.state?.y;
  unseen = false;
  if (location.pathname === shown.pathname) stayOnPage();
  else leavePage();
}

export function startRouter() {
  let page = find(document, ".page");
  const { build } = page.dataset;
  markTarget();
  document.addEventListener("click", follow);
  window.addEventListener("base-odds:popstate", step);
  window.document$.subscribe(() => {
    const arrived = find(document, ".page") !== page;
    page = find(document, ".page");
    // A page from a newer build must not talk to this build's engine.
    if (page.dataset.build !== build) return location.reload();
    shown = new URL(location.href);
    if (!arrived) return;
    unseen = false;
    land(returningTo);
  });
}
