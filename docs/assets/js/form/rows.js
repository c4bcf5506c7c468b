// Keeps a list of rows and its one hidden input in step. The text is that of `Rows` in
// rules_core/forms/row_field.py.
import { find, findAll } from "../dom.js";
import { read, write } from "./fields.js";
import { isLong, openList } from "./long-lists.js";

/** @type {(list: HTMLElement) => HTMLInputElement} */
const inputOf = (list) => find(list, ":scope > input");

/** @param {HTMLElement} list */
export const rowsOf = (list) => findAll(list, ":scope > ol > .row");

/** @param {HTMLElement} list */
function formatOf(list) {
  const [betweenRows, betweenCells] = list.dataset.separators ?? "";
  const codes = ["%", betweenRows, betweenCells].map((char) => ({
    char,
    code: `%${char.charCodeAt(0).toString(16).toUpperCase()}`,
  }));
  return {
    betweenRows,
    betweenCells,
    keys: (list.dataset.keys ?? "").split(" "),
    /** @param {string} cell */
    encode: (cell) => codes.reduce((text, { char, code }) => text.replaceAll(char, code), cell),
    /** @param {string} cell */
    decode: (cell) =>
      codes.reduceRight((text, { char, code }) => text.replaceAll(code, char), cell),
  };
}

/**
 * @param {HTMLElement} list
 * @param {import("./fields.js").Values} values
 */
function addRow(list, values) {
  /** @type {HTMLTemplateElement} */
  const template = find(list, ":scope > template");
  const row = document.importNode(find(template.content, ".row"), true);
  find(list, ":scope > ol").append(row);
  write(row, values, { resetOthers: true });
  return row;
}

/**
 * In a list of distinct choices, those that no row has yet.
 * @param {HTMLElement} list
 */
function unchosen(list) {
  /** @type {HTMLTemplateElement} */
  const template = find(list, ":scope > template");
  const chosen = choicesIn(list).map((select) => select.value);
  return [...choicesIn(template.content)[0].options]
    .map((option) => option.value)
    .filter((value) => !chosen.includes(value));
}

/** @type {(parent: ParentNode) => HTMLSelectElement[]} */
const choicesIn = (parent) => findAll(parent, "select");

/** @param {HTMLElement} list */
function offerEachOnce(list) {
  const free = unchosen(list);
  for (const option of choicesIn(list).flatMap((select) => [...select.options])) {
    option.disabled = !option.selected && !free.includes(option.value);
  }
  if (!free.length) find(list, ":scope > button").toggleAttribute("disabled", true);
}

/**
 * A new row copies the last, since enemies come in squads.
 * @param {HTMLElement} list
 */
function nextRow(list) {
  const last = rowsOf(list).at(-1);
  if (!last) return {};
  const { keys } = formatOf(list);
  if ("distinct" in list.dataset) return { [keys[0]]: unchosen(list)[0] };
  const copied = list.dataset.blankBut?.split(" ") ?? keys;
  return Object.fromEntries(Object.entries(read(last)).filter(([key]) => copied.includes(key)));
}

/** @param {HTMLElement} list */
export function refreshButtons(list) {
  const rows = rowsOf(list);
  const keepOne = !("mayBeEmpty" in list.dataset) && rows.length === 1;
  find(list, ":scope > button").toggleAttribute(
    "disabled",
    rows.length >= Number(list.dataset.most),
  );
  if ("distinct" in list.dataset) offerEachOnce(list);
  for (const [index, row] of rows.entries()) {
    /** @type {Record<string, boolean>} */
    const disabled = { remove: keepOne, up: index === 0, down: index === rows.length - 1 };
    for (const button of findAll(row, ":scope > .row__head > button")) {
      button.toggleAttribute("disabled", disabled[button.dataset.row ?? ""]);
    }
  }
}

/**
 * Makes the rows from the input's text.
 * @param {HTMLElement} list
 */
export function showRows(list) {
  const { betweenRows, betweenCells, keys, decode } = formatOf(list);
  const texts = inputOf(list)
    .value.split(betweenRows)
    .filter((text) => text.trim());
  find(list, ":scope > ol").replaceChildren();
  // One past the limit is enough to be refused, and a link may hold thousands.
  for (const text of texts.slice(0, Number(list.dataset.most) + 1)) {
    const cells = text.split(betweenCells).map((cell) => decode(cell.trim()));
    addRow(list, Object.fromEntries(keys.map((key, index) => [key, cells[index] ?? ""])));
  }
  refreshButtons(list);
}

/**
 * Writes the rows into the input's text, and into that of any list around this one.
 * @param {HTMLElement} list
 */
export function storeRows(list) {
  const { betweenRows, betweenCells, keys, encode } = formatOf(list);
  const texts = rowsOf(list).map((row) => {
    const values = read(row);
    const cells = keys.map((key) => encode((values[key] ?? "").trim()));
    while (cells.at(-1) === "") cells.pop();
    return cells.join(betweenCells) || betweenCells;
  });
  inputOf(list).value = texts.join(betweenRows);
  refreshButtons(list);
  const outer = list.parentElement?.closest(".rows");
  if (outer instanceof HTMLElement) storeRows(outer);
}

/**
 * Adds, removes or moves a row.
 * @param {HTMLElement} list
 * @param {HTMLElement} button
 */
export function actOnRow(list, button) {
  const row = button.closest(".row");
  const action = button.dataset.row;
  const top = row?.getBoundingClientRect().top ?? 0;
  if (action === "add") {
    addRow(list, nextRow(list)).querySelector(":scope > details")?.setAttribute("open", "");
  } else if (action === "up") row?.previousElementSibling?.before(row);
  else if (action === "down") row?.nextElementSibling?.after(row);
  else row?.remove();
  storeRows(list);
  // The view goes with a row that has moved, so that it stays under the finger.
  if (row && (action === "up" || action === "down")) {
    scrollBy({ top: row.getBoundingClientRect().top - top, behavior: "instant" });
  }
  const stillUsable = button.isConnected && !button.hasAttribute("disabled");
  (stillUsable ? button : find(list, ":scope > button")).focus({ preventScroll: true });
  if (action !== "add") return;
  const first = rowsOf(list).at(-1)?.querySelector("[data-control]");
  if (first instanceof HTMLSelectElement && !first.value && isLong(first)) openList(first);
}
