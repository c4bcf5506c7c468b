// Notices when the worker has been silent for too long. It counts its own ticks, and only while
// the page is in view, since the time that a phone spends locked says nothing about the worker.

const TICK_MS = 1000;

export class Watchdog {
  /**
   * @param {() => number} patience The milliseconds of silence that are allowed at present.
   * @param {() => void} giveUp
   */
  constructor(patience, giveUp) {
    this.patience = patience;
    this.giveUp = giveUp;
    this.silence = 0;
    this.timer = 0;
  }

  /** Leaves a count that is under way as it is. */
  start() {
    this.timer ||= setInterval(() => this.tick(), TICK_MS);
  }

  stop() {
    clearInterval(this.timer);
    [this.timer, this.silence] = [0, 0];
  }

  tick() {
    this.silence = document.hidden ? 0 : this.silence + TICK_MS;
    if (this.silence > this.patience()) this.giveUp();
  }
}
