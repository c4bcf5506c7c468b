// Connects one calculator's form to the engine, the address bar and the reader's settings.
import { create, find, showMarkup, targetOf } from "../dom.js";
import { ask, EngineError, freshSeed, isReady } from "../engine/client.js";
import { StatusLine } from "../engine/status.js";
import { warmTheOthers } from "../engine/warming.js";
import { defaultsOf, fieldsOf, keyOf, read, textIn, write } from "../form/fields.js";
import { activate, reveal, showEchoes, showRefusal } from "../form/form.js";
import { inputsIn, queryOf } from "../form/query.js";
import { QUERY_CHANGED, replaceQuery } from "../router.js";
import { remember, SETTINGS_CHANGED, settings } from "../settings.js";
import { root } from "../site.js";

/** @typedef {import("../form/fields.js").Values} Values */

/** Send this on a calculator, with values as its `detail`, to fill in those fields. */
export const FILL = "base-odds:fill";

/** An answer that comes sooner than this costs the page one layout, with no flicker on the way. */
const QUICK_MS = 120;

class Calculator {
  /**
   * @param {HTMLElement} element
   * @param {AbortSignal} signal
   */
  constructor(element, signal) {
    this.element = element;
    this.signal = signal;
    this.id = element.dataset.calculator;
    this.ownPage = "ownPage" in element.dataset;
    this.form = find(element, "form");
    this.verdict = find(element, ".verdict");
    this.answer = find(element, ".answer");
    this.rolled = find(element, ".rolled");
    this.status = new StatusLine(find(element, ".calculator__status"));
    this.asking = new AbortController();
    /** @type {Values} The inputs that the page was built with. */
    this.initial = JSON.parse(element.dataset.inputs ?? "{}");
    /** @type {Values} A link's inputs that no field shows. They are sent until the first edit. */
    this.unshown = {};
    /** @type {string | null} The query that the address has yet to show. */
    this.nextQuery = null;
    this.slow = true;
    this.slowTimer = 0;
  }

  start() {
    const { element, signal } = this;
    activate(this.form, (field) => this.edited(field));
    element.addEventListener("click", (event) => this.clicked(event));
    element.addEventListener(FILL, (event) => this.fill(/** @type {CustomEvent} */ (event).detail));
    window.addEventListener(SETTINGS_CHANGED, () => this.followSettings(), { signal });
    if (this.ownPage) window.addEventListener(QUERY_CHANGED, () => this.readAddress(), { signal });
    signal.addEventListener("abort", () => this.asking.abort());

    if (this.ownPage && Object.keys(inputsIn(location.search)).length) return this.readAddress();
    write(this.form, this.ownSettings());
    this.update({ stale: !this.holds(this.initial) });
  }

  /** @param {Values} values */
  holds(values) {
    const defaults = defaultsOf(this.form);
    return Object.entries(read(this.form)).every(
      ([key, text]) => text === (values[key] ?? defaults[key]),
    );
  }

  /** The remembered settings that this form has. */
  ownSettings() {
    const keys = this.rulingKeys();
    return Object.fromEntries(Object.entries(settings()).filter(([key]) => keys.includes(key)));
  }

  rulingKeys() {
    return fieldsOf(this.form)
      .filter((field) => "remembered" in field.dataset)
      .map(keyOf);
  }

  followSettings() {
    if (this.ownPage) return; // It is alone there, and a link's rulings outrank the settings.
    const values = read(this.form);
    const changes = Object.entries(this.ownSettings()).filter(
      ([key, text]) => values[key] !== text,
    );
    if (changes.length) this.fill(Object.fromEntries(changes));
  }

  readAddress() {
    const inputs = inputsIn(location.search);
    write(this.form, Object.keys(inputs).length ? inputs : this.ownSettings(), {
      resetOthers: true,
    });
    const shown = read(this.form);
    this.unshown = Object.fromEntries(
      Object.entries(inputs).filter(([key]) => !Object.hasOwn(shown, key)),
    );
    this.nextQuery = null;
    this.revealChanged();
    this.verdict.replaceChildren();
    this.answer.replaceChildren();
    this.update();
  }

  /** Nothing that changes the answer stays folded away. */
  revealChanged() {
    const defaults = defaultsOf(this.form);
    for (const field of fieldsOf(this.form)) {
      if (!field.hidden && textIn(field) !== defaults[keyOf(field)]) reveal(field);
    }
  }

  /** @param {HTMLElement} field */
  edited(field) {
    if ("remembered" in field.dataset) remember({ [keyOf(field)]: textIn(field) });
    this.changed();
  }

  /** @param {Values} values */
  fill(values, { resetOthers = false } = {}) {
    const keys = this.rulingKeys();
    const rulings = Object.entries(read(this.form)).filter(([key]) => keys.includes(key));
    write(this.form, { ...Object.fromEntries(rulings), ...values }, { resetOthers });
    this.revealChanged();
    this.changed();
  }

  changed() {
    this.unshown = {};
    if (this.ownPage) this.nextQuery = queryOf(this.form);
    this.update();
  }

  get link() {
    return new URL(`calculators/${this.id}/?${queryOf(this.form)}`, root).href;
  }

  /**
   * @param {"loading" | "live" | "error"} state
   * @param {boolean} stale The answer shown is for other inputs than the form's.
   */
  setState(state, stale) {
    this.element.dataset.state = state;
    this.element.toggleAttribute("data-stale", stale);
    clearTimeout(this.slowTimer);
    this.slow = true;
    if (this.nextQuery !== null && !this.signal.aborted) replaceQuery(this.nextQuery);
    this.nextQuery = null;
  }

  async update({ stale = true } = {}) {
    this.asking.abort();
    this.asking = new AbortController();
    this.rolled.replaceChildren();
    this.element.querySelector("[data-own-link]")?.setAttribute("href", this.link);
    if (!isReady()) this.setState("loading", stale);
    else if (this.element.dataset.state !== "loading") {
      this.element.dataset.state = "loading";
      this.slow = false;
      this.slowTimer = setTimeout(() => this.setState("loading", true), QUICK_MS);
    }
    const reply = await this.ask("answer", {}, stale);
    if (!reply) return;
    if (this.verdict.innerHTML !== reply.verdict) this.verdict.innerHTML = reply.verdict;
    showMarkup(this.answer, reply.detail);
    showEchoes(this.form, reply.echoes);
    this.setState("live", false);
    warmTheOthers();
  }

  async roll() {
    const reply = await this.ask("roll", { seed: freshSeed() }, "stale" in this.element.dataset);
    if (!reply) return;
    this.rolled.innerHTML = reply.html;
    this.rolled.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  /**
   * The reply, or nothing once a refusal or failure has been shown or the question dropped.
   * @param {string} service
   * @param {object} extra
   * @param {boolean} stale
   */
  async ask(service, extra, stale) {
    const { signal } = this.asking;
    const inputs = { ...read(this.form), ...this.unshown };
    const request = { calculator: this.id, inputs, root: root.href, ...extra };
    try {
      const reply = await ask(service, request, {
        signal,
        onProgress: (progress) => this.slow && this.status.showProgress(progress),
      });
      if (signal.aborted) return null;
      this.status.say("");
      if (!reply.refused) return reply;
      const placed = showRefusal(this.form, reply.refused);
      const old = this.verdict.textContent ? " This answer is out of date." : "";
      const prefix = placed ? "" : `${reply.refused.field}: `;
      this.status.say(`${prefix}${reply.refused.message}${old}`);
      this.setState("error", true);
    } catch (error) {
      if (signal.aborted) return null;
      if (!(error instanceof EngineError)) throw error;
      this.status.say(error.message, { canRetry: true });
      this.setState("error", stale);
    }
    return null;
  }

  /** @param {HTMLElement} button */
  async copyLink(button) {
    try {
      await navigator.clipboard.writeText(this.link);
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = "Copy link"), 2000);
    } catch {
      const box = create("input", { value: this.link, readOnly: true, ariaLabel: "Link to copy" });
      this.rolled.replaceChildren(box);
      box.select();
    }
  }

  /** @param {MouseEvent} event */
  clicked(event) {
    const button = targetOf(event, "[data-action], [data-preset], [data-change]");
    if (!button) return;
    const { action, preset, change } = button.dataset;
    if (preset) this.fill(JSON.parse(preset), { resetOthers: true });
    else if (change) this.fill(JSON.parse(change));
    else if (action === "retry") this.update({ stale: "stale" in this.element.dataset });
    else if (action === "roll") this.roll();
    else if (action === "copy") this.copyLink(button);
    else if (action === "reset") this.reset();
  }

  reset() {
    write(this.form, { ...this.initial, ...this.ownSettings() }, { resetOthers: true });
    this.unshown = {};
    if (this.ownPage) this.nextQuery = "";
    this.update();
  }
}

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 */
export function mount(element, signal) {
  new Calculator(element, signal).start();
}
