// Lets one tab at a time change a document.
//
// A plain lock is not enough, since a tab can be given it before the last holder's write to
// localStorage has reached that tab. So there is a lock for each revision of a document: the right
// to replace it. The winner keeps that lock until every tab must have seen the next revision.
import { storageKey } from "../site.js";
import * as shelf from "./shelf.js";

const REVISION = "revision:";
const HOLD_MS = 5000;
const PAUSE_MS = 25;

/** Browsers have none over plain HTTP, or in Lockdown Mode. */
export const hasLocks = () => Boolean(navigator.locks);

/** @param {string} name */
export const revisionOf = (name) => shelf.get(REVISION + name) ?? "";

/**
 * Call it last: a tab that sees the new revision has then seen all that was stored before it.
 * @param {string} name
 */
export function newRevision(name) {
  const key = REVISION + name;
  if (shelf.isHeld(key)) shelf.remove(key);
  // Always of one length, so that it fits in a full storage.
  const digits = [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte % 36);
  shelf.put(key, digits.map((digit) => digit.toString(36)).join(""));
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Waits until this tab sees the latest document, and no other tab can replace it.
 * @param {string} name
 * @returns {Promise<() => void>} To be called when the change is made.
 */
async function hold(name) {
  // A frozen tab never lets go, but its write has long arrived by the end of these tries.
  for (let tries = HOLD_MS / PAUSE_MS; tries && hasLocks() && !shelf.isBlocked(); tries--) {
    const revision = revisionOf(name);
    const release = await acquire(storageKey(`${name}@${revision}`));
    if (release && revision === revisionOf(name)) {
      return () => setTimeout(release, revision === revisionOf(name) ? 0 : HOLD_MS);
    }
    release?.();
    await pause(PAUSE_MS);
  }
  return () => {};
}

/**
 * Calls `change` once, while it holds these documents. All tabs take the locks in one order.
 * @template T
 * @param {string | string[]} names
 * @param {() => T} change
 * @returns {Promise<T>}
 */
export async function exclusively(names, change) {
  /** @type {(() => void)[]} */
  const releases = [];
  for (const name of [names].flat().sort()) releases.push(await hold(name));
  try {
    return change();
  } finally {
    for (const release of releases) release();
  }
}

/**
 * @param {string} key
 * @returns {Promise<(() => void) | null>} What lets the lock go, or null if it is taken.
 */
const acquire = (key) =>
  new Promise((resolve) => {
    navigator.locks
      .request(key, { ifAvailable: true }, (lock) =>
        lock ? new Promise((release) => resolve(() => release(null))) : resolve(null),
      )
      .catch(() => resolve(() => {})); // The browser denies this site locks, so go on without.
  });
