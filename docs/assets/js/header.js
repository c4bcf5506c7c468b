// The header's buttons work Material's hidden checkboxes for the menu and the search.
import { find, findAll } from "./dom.js";

/** @param {HTMLElement} button */
const toggleOf = (button) =>
  /** @type {HTMLInputElement} */ (find(document, `#${button.dataset.toggles}`));

export function closeOverlays() {
  for (const toggle of findAll(document, "[data-toggles]").map(toggleOf)) {
    if (toggle.checked) toggle.click();
  }
}

export function startHeader() {
  for (const button of findAll(document, "[data-toggles]")) {
    const toggle = toggleOf(button);
    const first = toggle.id === "__search" ? ".md-search__input" : ".menu summary";
    button.addEventListener("click", () => {
      toggle.click();
      if (toggle.checked) find(document, first).focus();
    });
    toggle.addEventListener("change", () => {
      button.ariaExpanded = String(toggle.checked);
    });
    document.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !toggle.checked) return;
      toggle.click();
      button.focus();
    });
  }
  // Material's search listens only for keys, and so misses pasting and dictation.
  const query = find(document, ".md-search__input");
  query.addEventListener("input", () => query.dispatchEvent(new KeyboardEvent("keyup")));
}
