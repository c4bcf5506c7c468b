// Sends in-site links through Material's instant navigation, so that the engine survives them.
// Material does that by itself only for a site that is built for one known address.
import { find, targetOf } from "./dom.js";
import { closeOverlays } from "./header.js";
import { root } from "./site.js";

/** Sent on the window when the query changes and the page stays. */
export const QUERY_CHANGED = "base-odds:query";

/** Browsers refuse a flood of changes to the address, so after a burst they are spaced out. */
const BURST = 30;
const SPACING_MS = 400;

let shown = new URL(location.href);
/** @type {number | undefined} How far down the page was, when Back or Forward leads to it. */
let returningTo;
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

/** Goes where the reader last was on this page, or else to the address's anchor. */
function scrollIntoPlace() {
  document.querySelector(".is-target")?.classList.remove("is-target");
  const target = document.getElementById(location.hash.slice(1));
  target?.classList.add("is-target");
  const scroll = () => {
    // Material pins the page while the search is open, and for a moment after.
    if ("mdScrolllock" in document.body.dataset) requestAnimationFrame(scroll);
    else if (target && returningTo === undefined) target.scrollIntoView();
    else scrollTo(0, returningTo ?? 0);
  };
  scroll();
}

/** Material would undo the query, or fetch the page again. */
function stayOnPage() {
  clearTimeout(postponed);
  const queryChanged = location.search !== shown.search;
  shown = new URL(location.href);
  closeOverlays();
  if (queryChanged) window.dispatchEvent(new Event(QUERY_CHANGED));
  scrollIntoPlace();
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
  const samePage = url.pathname === shown.pathname && location.pathname === shown.pathname;
  // Material makes each anchor absolute with the query that the page loaded with.
  if (samePage && url.hash) url.search = location.search;
  history.replaceState({ x: scrollX, y: scrollY }, "");
  history.pushState(null, "", url);
  returningTo = undefined;
  if (samePage) stayOnPage();
  else leavePage();
}

function leavePage() {
  clearTimeout(postponed);
  shown = new URL("about:blank");
  closeOverlays();
  document.documentElement.toggleAttribute("data-has-query", location.search.length > 1);
  window.location$.next(new URL(location.href));
}

export function startRouter() {
  let page = find(document, ".page");
  const { build } = page.dataset;
  document.getElementById(location.hash.slice(1))?.classList.add("is-target");
  document.addEventListener("click", follow);
  window.addEventListener("base-odds:popstate", () => {
    returningTo = history.state?.y;
    if (location.pathname === shown.pathname) stayOnPage();
    else leavePage();
  });
  window.document$.subscribe(() => {
    const arrived = find(document, ".page") !== page;
    page = find(document, ".page");
    // A page from a newer build must not talk to this build's engine.
    if (page.dataset.build !== build) return location.reload();
    shown = new URL(location.href);
    if (!arrived) return;
    Object.assign(page, { tabIndex: -1 }).focus({ preventScroll: true });
    scrollIntoPlace();
  });
}
