// The menu and the search cover the page. While one is open it has an entry in the history, so
// that Back closes it. Material overwrites `history.state`, so that entry is remembered here.

/** A browser may drop a step back, and links must not wait for it for ever. */
const PATIENCE_MS = 2000;

/** @type {(() => void) | undefined} Closes the one that is open. */
let closeOpen;
/** @type {string | undefined} The address of the entry under the overlay's, while it has one. */
let covered;
/** @type {(() => void)[] | undefined} What waits for a step back that we took ourselves. */
let waiting;
let givingUp = 0;

/** Notes how far down the page is, for Back and Forward, in the form that Material uses. */
export const markPlace = () => history.replaceState({ x: scrollX, y: scrollY }, "");

/**
 * `history.back()` takes a moment, and would undo any entry that was added meanwhile.
 * @param {() => void} action
 */
export function whenHistoryIsStill(action) {
  if (waiting) waiting.push(action);
  else action();
}

function dismiss() {
  const close = closeOpen;
  closeOpen = undefined;
  close?.();
}

/** @param {() => void} close */
export function overlayOpened(close) {
  dismiss();
  closeOpen = close;
  whenHistoryIsStill(() => {
    if (covered || !closeOpen) return;
    markPlace();
    history.pushState(history.state, "");
    covered = location.href;
  });
}

/**
 * The reader has closed it, so its entry goes.
 * @param {() => void} close
 */
export function overlayClosed(close) {
  if (close !== closeOpen) return;
  closeOpen = undefined;
  if (!covered || waiting) return;
  waiting = [];
  givingUp = setTimeout(stopWaiting, PATIENCE_MS);
  history.back();
}

function stopWaiting() {
  const actions = waiting ?? [];
  waiting = undefined;
  clearTimeout(givingUp);
  for (const action of actions) action();
}

/** Closes any overlay for a link, and says whether there is an entry for the link to take over. */
export function yieldOverlay() {
  const hadEntry = Boolean(covered);
  covered = undefined;
  dismiss();
  return hadEntry;
}

/**
 * To be told of each step through the history. It says whether the step only left an overlay.
 * @param {() => void} then Runs first if so.
 */
export function steppedOffOverlay(then) {
  const onlyThat = covered === location.href;
  covered = undefined;
  if (!waiting) dismiss();
  if (onlyThat) then();
  stopWaiting();
  return onlyThat;
}
