// Tells the reader of taps that did nothing. It lasts until their next tap.

export class Remarks {
  constructor() {
    /** @type {string[]} The buttons that were tapped for a state that has gone. */
    this.late = [];
    /** Why they were too late. */
    this.cause = "";
    this.tappedTwice = false;
  }

  /**
   * @param {import("./work.js").PanelEvent} event
   * @param {string} cause
   */
  refuse({ label }, cause) {
    this.late.push(label ? `“${label}”` : "one tap");
    this.cause = cause;
  }

  /** @param {string} said What the panel last did. */
  around(said) {
    const { late } = this;
    const what = late.length > 1 ? `${late.length} taps` : late[0];
    const refusal = what ? `Nothing came of ${what}, because ${this.cause}.` : "";
    return [
      refusal,
      said,
      this.tappedTwice ? "You tapped twice, and only the first tap counted." : "",
    ]
      .filter(Boolean)
      .join(" ");
  }
}
