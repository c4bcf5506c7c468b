// Sorts and filters a table in the page. It needs no engine.
import { create, find, findAll } from "../dom.js";

const collator = new Intl.Collator("en", { numeric: true });

/** @param {HTMLTableCellElement} cell */
const rankOf = (cell) => (cell.dataset.rank ?? cell.textContent ?? "").replace("−", "-");

/**
 * @param {HTMLTableCellElement} a
 * @param {HTMLTableCellElement} b
 */
function compare(a, b) {
  const difference = parseFloat(rankOf(a)) - parseFloat(rankOf(b));
  return Number.isNaN(difference) ? collator.compare(rankOf(a), rankOf(b)) : difference;
}

/** @param {HTMLTableElement} table */
function makeSortable(table) {
  const headings = findAll(table, "thead th");
  const body = table.tBodies[0];
  for (const [column, heading] of headings.entries()) {
    const button = create("button", { type: "button", className: "sort" }, ...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      const direction = heading.ariaSort === "ascending" ? -1 : 1;
      for (const other of headings) other.ariaSort = null;
      heading.ariaSort = direction > 0 ? "ascending" : "descending";
      body.append(
        ...[...body.rows].sort((a, b) => direction * compare(a.cells[column], b.cells[column])),
      );
    });
  }
}

/** @param {HTMLTableElement} table */
function makeFilters(table) {
  const rows = [...table.tBodies[0].rows];
  /** @type {HTMLTableCellElement[]} */
  const headings = findAll(table, "th[data-filter]");
  const filters = headings.map(({ cellIndex, textContent }) => {
    const cells = rows.map((row) => row.cells[cellIndex]).sort(compare);
    const texts = new Set(cells.map((cell) => cell.textContent ?? "").filter(Boolean));
    const select = create(
      "select",
      {},
      new Option("Any", ""),
      ...[...texts].map((text) => new Option(text)),
    );
    return {
      cellIndex,
      select,
      label: create("label", { className: "field" }, textContent ?? "", select),
    };
  });
  const count = create("p", { className: "field__note", role: "status" });
  const bar = create(
    "div",
    { className: "table__filters" },
    ...filters.map(({ label }) => label),
    count,
  );
  bar.addEventListener("change", () => {
    for (const row of rows) {
      row.hidden = filters.some(
        ({ cellIndex, select }) =>
          select.value && row.cells[cellIndex].textContent !== select.value,
      );
    }
    count.textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
  });
  if (filters.length) table.parentElement?.before(bar);
}

/** @param {HTMLElement} element */
export function mount(element) {
  /** @type {HTMLTableElement} */
  const table = find(element, "table");
  makeFilters(table);
  if ("sortable" in element.dataset) makeSortable(table);
}
