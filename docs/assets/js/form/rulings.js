// The fields that hold a table's rulings, which the reader sets once for every calculator.
import { chip, create, findAll } from "../dom.js";
import { settings } from "../settings.js";
import { fieldsOf, keyOf, labelOf, shownIn, textIn } from "./fields.js";

/** @param {HTMLElement} form */
const rulingFields = (form) => fieldsOf(form).filter((field) => "remembered" in field.dataset);

/**
 * The rulings as the form has them.
 * @param {HTMLElement} form
 */
export const rulingsIn = (form) =>
  Object.fromEntries(rulingFields(form).map((field) => [keyOf(field), textIn(field)]));

/**
 * The reader's remembered rulings, of those that the form has.
 * @param {HTMLElement} form
 */
export function ownRulings(form) {
  const inForm = rulingsIn(form);
  return Object.fromEntries(Object.entries(settings()).filter(([key]) => key in inForm));
}

/**
 * Says at the top of the form where it departs from the reader's rulings, as a shared link may.
 * @param {HTMLElement} form
 */
export function showOtherRulings(form) {
  const own = settings();
  const notices = rulingFields(form).flatMap((field) => {
    const usual = own[keyOf(field)] ?? field.dataset.default ?? "";
    return textIn(field) === usual ? [] : [notice(field, usual)];
  });
  const shown = findAll(form, ".other-ruling");
  /** @param {HTMLElement[]} lines */
  const textOf = (lines) => lines.map((line) => line.textContent).join();
  if (textOf(shown) === textOf(notices)) return;
  for (const line of shown) line.remove();
  form.prepend(...notices);
}

/**
 * @param {HTMLElement} field
 * @param {string} usual
 */
function notice(field, usual) {
  const text =
    `This answer uses a different ruling from yours. ${labelOf(field)}: “${shownIn(field)}” here, ` +
    `and “${shownIn(field, usual)}” at your table.`;
  const button = chip("Use my ruling", { change: JSON.stringify({ [keyOf(field)]: usual }) });
  return create("div", { className: "other-ruling remark warning" }, create("p", {}, text), button);
}
