// Nothing hidden changes an answer unannounced.
import { create, find, findAll } from "../dom.js";
import { defaultsOf, fieldsOf, keyOf, labelOf, shownIn, textIn } from "./fields.js";
import { reveal } from "./form.js";
import { rowsOf } from "./rows.js";

/**
 * A list is named row by row, since its own text is written for links.
 * @param {HTMLElement} field
 * @returns {string}
 */
function inWords(field) {
  /** @type {HTMLElement | null} */
  const list = field.querySelector(":scope > .rows");
  if (!list) return shownIn(field);
  const cellsOf = (/** @type {HTMLElement} */ row) => fieldsOf(row).filter((cell) => !cell.hidden);
  return rowsOf(list)
    .map((row) => cellsOf(row).map(inWords).filter(Boolean).join(" "))
    .join(", ");
}

/** @param {HTMLElement} form */
export function changedFields(form) {
  const defaults = defaultsOf(form);
  return fieldsOf(form).filter((field) => {
    const text = textIn(field).trim();
    return !field.hidden && text && text !== defaults[keyOf(field)];
  });
}

/**
 * Opens each fold that holds something which is not at its default.
 * @param {HTMLElement} form
 */
export function revealChanged(form) {
  changedFields(form).forEach(reveal);
}

/**
 * Lists those fields in each fold's heading. The styles hide the list while the fold is open.
 * @param {HTMLElement} form
 */
export function nameChanged(form) {
  const changed = changedFields(form);
  for (const fold of findAll(form, ":scope > details:has(.field)")) {
    const names = changed
      .filter((field) => fold.contains(field))
      .map((field) => `${labelOf(field)}: ${inWords(field)}`)
      .join("; ");
    const summary = find(fold, "summary");
    const shown = summary.querySelector(".fold__changed");
    if ((shown?.textContent ?? "") === names) continue;
    shown?.remove();
    if (names) summary.append(create("span", { className: "fold__changed" }, names));
  }
}
