// When a tap changes what is on the screen, the second half of a double tap would hit whatever has
// come under the finger.

const DOUBLE_TAP_MS = 350;
const FINGER_PX = 24;

/** @param {MouseEvent} first */
export function ignoreSecondTap(first) {
  if (!first.detail) return; // It came from the keyboard.
  const over = new AbortController();
  const options = { capture: true, signal: over.signal };
  /** @param {MouseEvent} event */
  const ignore = (event) => {
    if (!event.isTrusted) return;
    const away = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    const late = event.detail < 2 && event.timeStamp - first.timeStamp > DOUBLE_TAP_MS;
    if (late || away > FINGER_PX) return over.abort();
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("mousedown", ignore, options);
  addEventListener("click", ignore, options);
  addEventListener("keydown", () => over.abort(), options);
  addEventListener("base-odds:popstate", () => over.abort(), options);
}
