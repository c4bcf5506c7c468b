// Reads and writes the fields that rules_core/render/form.py lays out. A scope is a form or one
// row of a list, and values are always the text as typed.
import { create, find, findAll } from "../dom.js";

/** @typedef {Record<string, string>} Values */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** Sent on a control whose value was set by a script. It bubbles. */
export const WRITTEN = "base-odds:written";

/** @param {string} text */
export const squashed = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** @param {Element} element */
export const scopeOf = (element) => /** @type {HTMLElement} */ (element.closest(".row, form"));

/** @param {HTMLElement} scope */
export const fieldsOf = (scope) =>
  findAll(scope, ".field").filter((field) => scopeOf(field) === scope);

/** @param {HTMLElement} field */
export const keyOf = (field) => field.dataset.key ?? "";

/** @type {(field: HTMLElement) => Control} */
export const controlOf = (field) => find(field, "[data-control]");

/** @param {HTMLElement} field */
export function textIn(field) {
  const control = controlOf(field);
  return control.matches("[type=checkbox]:not(:checked)") ? "no" : control.value;
}

/**
 * Text that a control can't hold is kept all the same, so that Python can say what is wrong with it.
 * @param {HTMLElement} field
 * @param {string} text
 */
export function setValue(field, text) {
  const control = controlOf(field);
  if (control instanceof HTMLSelectElement) {
    control.querySelector("[data-unlisted]")?.remove();
    let option = optionFor(control, text);
    if (!option) {
      option = create("option", { value: text }, text);
      option.dataset.unlisted = "";
      control.append(option);
    }
    option.selected = true;
  } else if (control.type === "checkbox") {
    const word = text.trim().toLowerCase();
    control.checked = word !== "no" && word !== "";
    control.value = control.checked && word !== "yes" ? text : "yes";
  } else {
    control.value = text;
  }
  control.dispatchEvent(new Event(WRITTEN, { bubbles: true }));
}

/**
 * @param {HTMLSelectElement} select
 * @param {string} text
 */
function optionFor(select, text) {
  const options = [...select.options];
  const wanted = squashed(text);
  return (
    options.find((option) => option.value === text) ??
    options.find(
      (option) => option.value && [option.value, option.text].map(squashed).includes(wanted),
    )
  );
}

/**
 * What a field's chosen option puts in other fields.
 * @param {HTMLElement} field
 * @returns {Values}
 */
export function fillsOf(field) {
  const control = controlOf(field);
  const option = control instanceof HTMLSelectElement ? control.selectedOptions[0] : null;
  return JSON.parse(option?.dataset.fills ?? "{}");
}

/**
 * As `fillsOf`, with a blank for whatever only its other options fill, so that nothing of the
 * last choice lingers.
 * @param {HTMLElement} field
 * @returns {Values}
 */
export function refillsOf(field) {
  const options = findAll(controlOf(field), "[data-fills]");
  const keys = options.flatMap((option) => Object.keys(JSON.parse(option.dataset.fills ?? "{}")));
  return { ...Object.fromEntries(keys.map((key) => [key, ""])), ...fillsOf(field) };
}

/**
 * What each field means when it is blank, given the choices made.
 * @param {HTMLElement} scope
 * @returns {Values}
 */
export function defaultsOf(scope) {
  const fields = fieldsOf(scope);
  const declared = Object.fromEntries(fields.map((field) => [keyOf(field), field.dataset.default]));
  return Object.assign(declared, ...fields.map(fillsOf));
}

/**
 * The values of the fields that are shown.
 * @param {HTMLElement} scope
 * @returns {Values}
 */
export function read(scope) {
  const shown = fieldsOf(scope).filter((field) => !field.hidden);
  return Object.fromEntries(shown.map((field) => [keyOf(field), textIn(field)]));
}

/**
 * Sets the given fields, and those that their choices fill. With `resetOthers`, the rest go back
 * to their defaults.
 * @param {HTMLElement} scope
 * @param {Values} values
 */
export function write(scope, values, { resetOthers = false } = {}) {
  /** @type {Values} */
  const filled = {};
  for (const field of fieldsOf(scope)) {
    const key = keyOf(field);
    if (!resetOthers && !(key in values) && !(key in filled)) continue;
    setValue(
      field,
      values[key]?.trim() ? values[key] : (filled[key] ?? field.dataset.default ?? ""),
    );
    Object.assign(filled, fillsOf(field));
  }
  refresh(scope);
}

/**
 * Shows the fields whose conditions hold, and says what a blank one means.
 * @param {HTMLElement} scope
 */
export function refresh(scope) {
  const fields = fieldsOf(scope);
  const defaults = defaultsOf(scope);
  /** @type {Values} */
  const values = {};
  for (const field of fields) values[keyOf(field)] = textIn(field).trim() || defaults[keyOf(field)];
  for (const field of fields) {
    /** @type {[string, string[]][]} */
    const conditions = Object.entries(JSON.parse(field.dataset.when ?? "{}"));
    field.hidden = !conditions.every(([key, wanted]) =>
      wanted.map(squashed).includes(squashed(values[key])),
    );
    if (field.hidden) values[keyOf(field)] = defaults[keyOf(field)];
    const control = controlOf(field);
    if (control.type === "text") control.setAttribute("placeholder", defaults[keyOf(field)]);
  }
}
