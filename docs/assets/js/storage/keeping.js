// What can be done about a browser that erases a site's storage by itself.
import * as shelf from "./shelf.js";

const ASKED = "asked-to-persist";
const WARNED = "warned-of-erasure";
const BACKED_UP = "backed-up";
const DAY_MS = 86_400_000;

/** An iPad says that it is a Mac. */
const isIos = () =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (navigator.userAgent.includes("Macintosh") && navigator.maxTouchPoints > 1);

/** On iOS it is never erased, but it shares no storage with the browser. */
export const isHomeScreenApp = () => "standalone" in navigator && navigator.standalone === true;

/** Browsers change their answer as a site is used more. Firefox asks the reader, so not often. */
export function askToPersist() {
  if (Date.now() - Number(shelf.get(ASKED)) < 7 * DAY_MS) return;
  shelf.put(ASKED, String(Date.now()));
  navigator.storage?.persist?.().catch(() => {});
}

/** True just once, and only where the browser erases a site that is not visited. */
export function takeErasureWarning() {
  if (!isIos() || isHomeScreenApp() || shelf.get(WARNED)) return false;
  shelf.put(WARNED, "yes");
  return true;
}

export const noteBackup = () => shelf.put(BACKED_UP, String(Date.now()));

/** A sentence that says when the last backup was made. */
export function lastBackup() {
  const then = new Date(Number(shelf.get(BACKED_UP)) || Number.NaN);
  if (Number.isNaN(then.getTime())) return "No backup has been made here yet.";
  const date = then.toLocaleDateString("en-GB", { dateStyle: "medium" });
  const days = Math.round((new Date().setHours(12) - then.setHours(12)) / DAY_MS);
  return `Last backup: ${["today", "yesterday"][Math.max(days, 0)] ?? `${days} days ago`}, ${date}.`;
}
