// The line that says what the engine is doing, with its progress bar and its Retry button.
import { find, findAll } from "../dom.js";
import { isReady, lacksParts } from "./client.js";

// A phone drops its downloads when it is locked or loses its signal, so its return is a Retry.
function retryLoading() {
  if (document.hidden || (isReady() && !lacksParts())) return;
  for (const button of findAll(document, "[data-action=retry]:not([hidden])")) button.click();
}
window.addEventListener("online", retryLoading);
document.addEventListener("visibilitychange", retryLoading);

export class StatusLine {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.text = find(element, "[role=status]");
    /** @type {HTMLProgressElement} */
    this.bar = find(element, "progress");
    this.retry = find(element, "[data-action=retry]");
  }

  /** @param {string} text */
  say(text, { canRetry = false } = {}) {
    if (this.text.textContent !== text) this.text.textContent = text;
    this.bar.hidden = true;
    this.retry.hidden = !canRetry;
  }

  /**
   * @param {import("./client.js").Progress} progress
   * @param {string} starting What to say until the engine is up.
   */
  showProgress({ phase, fraction }, starting = "Loading. You can start typing.") {
    this.say(phase === "loading" ? starting : "Working it out…");
    this.bar.hidden = false;
    this.bar.value = fraction;
  }
}
