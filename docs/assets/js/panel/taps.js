// Drops the second tap of a double tap. A panel redraws between the two, so the second may land
// on anything: the same button for the next round, another's Delete, or a link.
import { targetOf } from "../dom.js";

const WITHIN_MS = 400;
const WITHIN_PX = 32;

/** Buttons such as + and −, which are meant to be tapped in quick runs. */
export const REPEATS = "[data-step], [data-pips], [data-digit], [data-repeats]";

/**
 * @param {HTMLElement} panel
 * @param {() => void} onDropped
 * @param {AbortSignal} signal
 */
export function dropSecondTaps(panel, onDropped, signal) {
  /** @type {{x: number, y: number, time: number, repeats: boolean} | null} */
  let first = null;
  let byMouse = false;

  /** @param {MouseEvent} event */
  function isSecond(event) {
    if (!first || !event.detail || (first.repeats && targetOf(event, REPEATS))) return false;
    if (Math.hypot(event.clientX - first.x, event.clientY - first.y) > WITHIN_PX) return false;
    // The system counts a mouse's clicks, at the reader's own speed. iOS doesn't count taps.
    return byMouse ? event.detail > 1 : event.timeStamp - first.time < WITHIN_MS;
  }

  /** @param {MouseEvent} event */
  function clicked(event) {
    if (first && isSecond(event)) {
      first.time = event.timeStamp;
      event.preventDefault();
      event.stopImmediatePropagation();
      onDropped();
      return;
    }
    const button = event.detail ? targetOf(event, "button") : null;
    const { clientX: x, clientY: y, timeStamp: time } = event;
    first =
      button && panel.contains(button) ? { x, y, time, repeats: button.matches(REPEATS) } : null;
  }

  const early = { capture: true, signal };
  window.addEventListener("click", clicked, early);
  window.addEventListener(
    "pointerdown",
    (event) => {
      byMouse = event.pointerType === "mouse";
    },
    early,
  );
  // Or the second tap would open a list, or move the focus.
  window.addEventListener("mousedown", (event) => isSecond(event) && event.preventDefault(), early);
  panel.addEventListener("keydown", (event) => {
    const held = event.repeat && event.key === "Enter";
    if (held && !targetOf(event, `textarea, ${REPEATS}`)) event.preventDefault();
  });
}
