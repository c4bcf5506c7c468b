// What stands around a panel's body: Undo and Redo, the notices, and the date of the last backup.
import { find } from "../dom.js";
import { backUp } from "../storage/backup.js";
import { setAsideKey, stored } from "../storage/documents.js";
import { nextStep } from "../storage/history.js";
import * as keeping from "../storage/keeping.js";
import * as notices from "../storage/notices.js";
import { nameIn, tryAgain } from "../storage/set-aside.js";
import * as shelf from "../storage/shelf.js";
import { isUpdating, updateByItself } from "../storage/updating.js";

/**
 * A sentence without the marks, which a name may hold, that would reverse the rest of it.
 * @param {string} text
 */
export const inOrder = (text) => text.replace(/[\u202a-\u202e\u2066-\u2069]/g, "");

export class Frame {
  /**
   * @param {HTMLElement} element
   * @param {string} game
   * @param {string} name The document's.
   */
  constructor(element, game, name) {
    this.element = element;
    this.game = game;
    this.name = name;
    this.title = element.getAttribute("aria-label") ?? "";
    this.notices = find(element, ".panel__notices");
    /** @type {{cause: string, isNewer: boolean} | null} Why the document can't be read. */
    this.fault = null;
    /** @type {import("../storage/backup.js").News & {isDaily: boolean} | null} */
    this.backup = null;
    /** @type {Record<string, string>} Set-aside texts that this build can read, by id. */
    this.readable = {};
    /** An event is waiting for an engine that has failed, and Undo takes it back. */
    this.isStuck = false;
    // One panel a page is enough to say it.
    this.isFirst = element === document.querySelector("[data-widget=panel]");
  }

  /**
   * A step in a sentence. It says where the step was made, if that was in another panel.
   * @param {string} lead
   * @param {import("../storage/steps.js").Step} step
   */
  named(lead, { said, where = this.title }) {
    return `${lead}${where === this.title ? "" : `, in ${where}`}: ${said || "a change."}`;
  }

  /**
   * What Undo would take back.
   * @param {string} lead
   * @param {{unlessHere: boolean}} options The reader has just seen this panel's own steps.
   */
  lastStep(lead, { unlessHere }) {
    const step = nextStep(this.game, "undo");
    return !step || (unlessHere && step.where === this.title) ? "" : this.named(lead, step);
  }

  /** @param {string[]} names The documents that the panel needs. */
  async retrySetAside(names) {
    this.readable = await tryAgain(names);
    this.show();
  }

  /** @param {{unreadable?: string, newer: boolean}} reply The engine's. */
  heard({ unreadable, newer }) {
    this.fault = unreadable ? { cause: unreadable, isNewer: newer } : null;
    if (newer) updateByItself().then(() => this.show());
  }

  /** @param {boolean} callsForBackup */
  async saved(callsForBackup) {
    keeping.askToPersist();
    if (!this.backup?.isFaulty) this.backup = null;
    if (callsForBackup && (await keeping.takeDailyBackup())) this.backUp({ isDaily: true });
  }

  backUp({ isDaily } = { isDaily: false }) {
    let isFirstWord = true;
    backUp((news) => {
      // The reader who has moved on need hear only of a fault.
      if (isFirstWord || this.backup || news.isFaulty) this.backup = { ...news, isDaily };
      this.show();
      if (isFirstWord) this.notices.scrollIntoView({ block: "nearest" });
      isFirstWord = false;
    });
  }

  show() {
    for (const way of /** @type {const} */ (["undo", "redo"])) {
      const button = find(this.element, `[data-action=${way}]`);
      const step = nextStep(this.game, way);
      button.toggleAttribute("disabled", !step && !(way === "undo" && this.isStuck));
      button.title = inOrder(step?.said ?? "");
    }
    notices.showNotices(this.notices, [...this.noticesDue()]);
    find(this.element, ".panel__backed-up").textContent = keeping.lastBackup();
  }

  *noticesDue() {
    const trouble = shelf.trouble();
    const backUp = () => this.backUp();
    const dismiss = () => {
      this.backup = null;
      this.show();
    };
    if (trouble) yield notices.troubleNotice(trouble, backUp);
    else if (this.isFirst && stored(this.name) === null && keeping.mayHaveBeenErased()) {
      yield notices.emptyNotice();
    }
    if (this.fault?.isNewer && isUpdating()) yield notices.updatingNotice();
    else if (this.fault) yield notices.unreadableNotice(this.name, this.fault);
    for (const [id, summary] of Object.entries(this.readable)) {
      const isWaiting = nameIn(id) === this.name && shelf.get(setAsideKey(id)) !== null;
      if (isWaiting) yield notices.readableAgainNotice(summary);
    }
    if (this.backup) yield notices.backupNotice(this.backup, backUp, dismiss);
  }
}
