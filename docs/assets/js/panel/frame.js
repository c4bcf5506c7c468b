// What stands around a panel's body: Undo and Redo, the notices, and the date of the last backup.
import { find } from "../dom.js";
import { storedNames, troubleWith } from "../storage/documents.js";
import { historyOf } from "../storage/history.js";
import * as keeping from "../storage/keeping.js";
import * as notices from "../storage/notices.js";

/**
 * A sentence without the marks, which a name may hold, that would reverse the rest of it.
 * @param {string} text
 */
export const inOrder = (text) => text.replace(/[\u202a-\u202e\u2066-\u2069]/g, "");

export class Frame {
  /**
   * @param {HTMLElement} element
   * @param {string} name The document's.
   */
  constructor(element, name) {
    this.element = element;
    this.name = name;
    this.notices = find(element, ".panel__notices");
    /** @type {HTMLElement[]} Notices that stay until they are dismissed. */
    this.advice = [];
    // One panel a page is enough to say it.
    this.isFirst = element === document.querySelector("[data-widget=panel]");
  }

  /** Call it when the reader has saved something. */
  saved() {
    keeping.askToPersist();
    if (troubleWith(this.name) || !keeping.takeErasureWarning()) return;
    const warning = notices.erasureNotice(() => {
      this.advice = [];
      warning.remove();
    });
    this.advice = [warning];
    this.show({});
    requestAnimationFrame(() => this.notices.scrollIntoView({ block: "nearest" }));
  }

  /** @param {{unreadable?: string, stuck?: boolean}} state */
  show({ unreadable, stuck }) {
    const history = historyOf(this.name);
    for (const way of /** @type {const} */ (["undo", "redo"])) {
      const button = find(this.element, `[data-action=${way}]`);
      const step = history[way].at(-1);
      button.toggleAttribute("disabled", !step && !(way === "undo" && stuck));
      button.title = inOrder(step?.said ?? "");
    }
    const trouble = troubleWith(this.name);
    const isEmptyApp = this.isFirst && keeping.isHomeScreenApp() && !storedNames().length;
    notices.showNotices(this.notices, [
      ...(trouble ? [notices.troubleNotice(trouble)] : []),
      ...(unreadable ? [notices.unreadableNotice(this.name, unreadable)] : []),
      ...(isEmptyApp ? [notices.emptyAppNotice()] : []),
      ...this.advice,
    ]);
    find(this.element, ".panel__backed-up").textContent = keeping.lastBackup();
  }
}
