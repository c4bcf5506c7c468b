// Runs any game's panel: sends it events in order, stores what comes back, and
// shows its drawing. The stored document is the only copy, so tabs can't drift apart.
import { find, targetOf } from "../dom.js";
import { ask, EngineError, freshSeed, isReady } from "../engine/client.js";
import { StatusLine } from "../engine/status.js";
import { keyOf, read, textIn } from "../form/fields.js";
import { Body } from "../panel/body.js";
import { keepWork, workOn } from "../panel/work.js";
import { remember, SETTINGS_CHANGED, settings } from "../settings.js";
import { root } from "../site.js";
import { stored, troubleWith } from "../storage/documents.js";
import { bytesOf, download, takeFile } from "../storage/files.js";
import { commit, historyOf, travel } from "../storage/history.js";
import { showNotices, troubleNotice, unreadableNotice } from "../storage/notices.js";
import { onChange } from "../storage/shelf.js";

/** @typedef {import("../panel/work.js").PanelEvent} PanelEvent */

class Panel {
  /**
   * @param {HTMLElement} element
   * @param {AbortSignal} signal
   */
  constructor(element, signal) {
    this.element = element;
    this.signal = signal;
    this.id = element.dataset.panel ?? "";
    this.name = element.dataset.document ?? "";
    this.names = [this.name, ...(element.dataset.reads?.split(" ") ?? [])];
    this.status = new StatusLine(find(element, ".panel__status"));
    this.work = workOn(this.id);
    this.body = new Body(find(element, ".panel__body"), this.work.drafts, (form, field) =>
      this.edited(form, field),
    );
    this.running = false;
    /** @type {unknown[]} What the drawing on the page was made from. */
    this.drawnFrom = [];
    /** Why the stored document can't be read, if it can't. */
    this.unreadable = "";
    this.said = this.lastStep();
    /** @type {{event: PanelEvent, refused: import("../form/form.js").Refusal} | null} */
    this.refusal = null;
  }

  start() {
    const { element, signal } = this;
    element.addEventListener("click", (event) => this.clicked(event));
    element.addEventListener("submit", ({ target }) =>
      this.send(/** @type {HTMLElement} */ (target)),
    );
    element.addEventListener("change", (event) => {
      /** @type {HTMLInputElement | null} */
      const input = targetOf(event, "[type=file]");
      if (input?.files?.length) this.send(input, { file: takeFile(input) });
    });
    onChange(() => this.follow(), signal);
    window.addEventListener(SETTINGS_CHANGED, () => this.follow(), { signal });
    element.toggleAttribute("data-stale", stored(this.name) !== null);
    this.run();
  }

  /** Everything outside this tab's own work that the drawing depends on. */
  sources() {
    return [...this.names.map(stored), JSON.stringify(settings())];
  }

  /** @param {unknown[]} sources */
  isCurrent(sources) {
    return this.sources().every((source, index) => source === sources[index]);
  }

  /** What Undo would take back, when that was not done here and now. */
  lastStep() {
    const said = historyOf(this.name).undo.at(-1)?.said;
    return said ? `Last step: ${said}` : "";
  }

  follow() {
    this.showFrame();
    if (this.running || this.isCurrent(this.drawnFrom)) return;
    this.said = this.lastStep();
    this.run();
  }

  /** @param {MouseEvent} event */
  clicked(event) {
    const button = targetOf(event, "button[data-event], [data-action]");
    const action = button?.dataset.action;
    if (button && !action) this.send(button);
    else if (action === "retry") this.run();
    else if (action === "undo" && this.isStuck()) this.takeBack();
    else if (action === "undo" || action === "redo") {
      this.enqueue({ name: action, seed: freshSeed(), args: {}, inputs: {}, travels: true });
    }
  }

  isStuck() {
    return !this.running && this.work.queue.length > 0;
  }

  /** The way out if an event itself is what stops the engine. */
  takeBack() {
    this.work.queue.pop();
    this.said = "The step that was waiting is taken back.";
    keepWork(this.id, this.work);
    this.run();
  }

  /**
   * @param {HTMLElement} form
   * @param {HTMLElement} field
   */
  edited(form, field) {
    if ("remembered" in field.dataset) remember({ [keyOf(field)]: textIn(field) });
    if ("live" in form.dataset) this.send(form, { live: true });
    else keepWork(this.id, this.work);
  }

  /**
   * @param {HTMLElement} control
   * @param {Partial<PanelEvent>} extra
   */
  send(control, extra = {}) {
    const form = control.closest("form");
    this.enqueue({
      name: control.dataset.event ?? "",
      seed: freshSeed(),
      args: JSON.parse(control.dataset.args ?? "{}"),
      inputs: form ? read(form) : {},
      form: form?.dataset.form,
      ...extra,
    });
  }

  /** @param {PanelEvent} event */
  enqueue(event) {
    const { queue } = this.work;
    const last = queue.length > 1 ? queue.at(-1) : undefined; // The first is under way.
    if (event.live && last?.live && last.form === event.form) queue.pop();
    queue.push(event);
    keepWork(this.id, this.work);
    this.run();
  }

  async run() {
    if (this.running) return;
    this.running = true;
    this.element.dataset.state = "loading";
    try {
      do await this.takeTurn();
      while (!this.isCurrent(this.drawnFrom) || (this.work.queue.length && !this.unreadable));
      this.status.say(this.refusal?.refused.message ?? this.said);
      this.element.dataset.state = this.refusal || this.unreadable ? "error" : "live";
    } catch (error) {
      if (this.signal.aborted) return;
      if (!(error instanceof EngineError)) throw error;
      this.failed(error);
    } finally {
      this.running = false;
    }
    this.showFrame();
  }

  /** @param {EngineError} error */
  failed(error) {
    // A sound engine has met a fault, and the same event or view would only meet it again.
    if (isReady() && !this.work.queue.shift()) this.work.view = {};
    keepWork(this.id, this.work);
    this.status.say(`${error.message} Nothing is lost.`, { canRetry: true });
    this.element.dataset.state = "error";
  }

  /** Applies the first event that waits, if any does, and draws the panel. */
  async takeTurn() {
    const event = this.nextForEngine();
    const file = await event?.file;
    if (file === null) {
      this.work.queue.shift();
      this.said = "That file could not be read.";
      return;
    }
    const sources = this.sources();
    const reply = await this.ask(event && { ...event, file }, sources);
    // If another tab got in first, the event is applied again, to that tab's document.
    if (!this.isCurrent(sources)) return;
    this.unreadable = reply.unreadable ?? "";
    if (event && !this.unreadable) this.conclude(event, reply);
    this.drawnFrom = this.sources();
    this.body.element.hidden = Boolean(this.unreadable);
    if (this.unreadable) return;
    this.element.removeAttribute("data-stale");
    this.body.show(reply.html, event);
    const control = this.refusal && this.body.refuse(this.refusal.event, this.refusal.refused);
    if (control instanceof HTMLElement && event && !event.live) control.focus();
  }

  /** Takes Undo and Redo in its stride, and passes over what another tab has already applied. */
  nextForEngine() {
    const { queue } = this.work;
    for (let [event] = queue; event; [event] = queue) {
      if (historyOf(this.name).events.includes(event.seed)) this.body.settle(event);
      else {
        if (!event.travels) return event;
        const undoing = event.name === "undo";
        const step = travel(this.name, undoing ? "undo" : "redo", event.seed);
        if (step) this.said = `${undoing ? "Undone" : "Redone"}: ${step.said || "the last step."}`;
        this.refusal = null;
      }
      queue.shift();
      keepWork(this.id, this.work);
    }
    return undefined;
  }

  /**
   * @param {object | undefined} event
   * @param {unknown[]} sources
   */
  async ask(event, sources) {
    const request = {
      panel: this.id,
      documents: Object.fromEntries(this.names.map((name, index) => [name, sources[index]])),
      view: this.work.view,
      rulings: settings(),
      root: root.href,
      event: event ?? null,
    };
    const reply = await ask("panel", request, {
      signal: this.signal,
      onProgress: (progress) => this.status.showProgress(progress),
    });
    if (reply.html === undefined && !reply.unreadable) throw new EngineError(reply.refused.message);
    return reply;
  }

  /**
   * @param {PanelEvent} event
   * @param {any} reply
   */
  conclude(event, { refused, said = "", step, document, download: file, view }) {
    const run = event.live ? event.form : undefined;
    if (document) commit(this.name, document, { said, step, run, event: event.seed });
    if (file) download(file.name, bytesOf(file.content), file.type);
    if (!refused) this.body.settle(event);
    this.refusal = refused ? { event, refused } : null;
    this.said = said;
    this.work.view = view;
    this.work.queue.shift();
    keepWork(this.id, this.work);
  }

  showFrame() {
    const history = historyOf(this.name);
    for (const way of /** @type {const} */ (["undo", "redo"])) {
      const button = find(this.element, `[data-action=${way}]`);
      const step = history[way].at(-1);
      button.toggleAttribute("disabled", !step && !(way === "undo" && this.isStuck()));
      button.title = step?.said ?? "";
    }
    const trouble = troubleWith(this.name);
    showNotices(find(this.element, ".panel__notices"), [
      ...(trouble ? [troubleNotice(trouble)] : []),
      ...(this.unreadable ? [unreadableNotice(this.name, this.unreadable)] : []),
    ]);
  }
}

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 */
export function mount(element, signal) {
  new Panel(element, signal).start();
}
