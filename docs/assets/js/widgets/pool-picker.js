// Edits a pool's letters when dice are tapped. Python reads the letters, and says what is wrong.
import { find, findAll, targetOf } from "../dom.js";
import { plainTextIn, READ, WRITTEN } from "../form/fields.js";

/**
 * How many there are of each letter in text such as `yygpp` or `2y 1g 2p`.
 * @param {string} text
 */
function countsIn(text) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const [, number, letter] of text.toLowerCase().matchAll(/(\d*)\s*([a-z])/g)) {
    counts.set(letter, (counts.get(letter) ?? 0) + Number(number || 1));
  }
  return counts;
}

/** @type {(letter: string, count: number) => string} */
const written = (letter, count) => (count > 5 ? `${count}${letter}` : letter.repeat(count));

/** @param {HTMLElement} picker */
export function mount(picker) {
  /** @type {HTMLInputElement} */
  const input = find(picker, "input");
  const dice = findAll(picker, "[data-letter]");
  /** @param {HTMLElement | null} die */
  const letterOf = (die) => die?.dataset.letter ?? "";

  function showCounts() {
    const counts = countsIn(plainTextIn(input));
    for (const die of dice) {
      const count = counts.get(letterOf(die)) ?? 0;
      find(die, ".pool-picker__count").textContent = String(count);
      find(die, "[data-by='-1']").ariaDisabled = String(count === 0);
    }
  }

  /** @type {(letter: string, by: number) => string} */
  function changed(letter, by) {
    const counts = countsIn(plainTextIn(input));
    counts.set(letter, Math.max(0, (counts.get(letter) ?? 0) + by));
    const letters = new Set([...dice.map(letterOf), ...counts.keys()]);
    return [...letters].map((each) => written(each, counts.get(each) ?? 0)).join("");
  }

  picker.addEventListener("click", (event) => {
    const button = targetOf(event, "button");
    if (!button) return;
    const letter = letterOf(button.closest("[data-letter]"));
    input.value = letter ? changed(letter, Number(button.dataset.by)) : "";
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  for (const change of ["input", WRITTEN, READ]) input.addEventListener(change, showCounts);
  showCounts();
}
