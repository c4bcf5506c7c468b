// Brings the right part of the table into view: the top of a page that has been turned, or the row
// that a link leads to, which a remembered filter or page could be hiding.
import { find, targetOf } from "../dom.js";

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 */
export function mount(element, signal) {
  const panel = element.closest("[data-panel]");
  if (!panel) return;
  let reached = "";
  let asked = "";

  const reveal = () => {
    const id = location.hash.slice(1);
    if (!id.startsWith("feats-") || id === reached || !panel.matches("[data-state=live]")) return;
    const row = document.getElementById(id);
    if (row) {
      reached = id;
      row.classList.add("is-target");
      row.scrollIntoView({ block: "center" });
    } else if (id !== asked) {
      asked = id;
      /** @type {HTMLElement | null} */ (panel.querySelector("[data-event=show-all]"))?.click();
    }
  };

  new MutationObserver(reveal).observe(panel, { attributeFilter: ["data-state"] });
  // Links within the page change the anchor without an event.
  window.addEventListener("click", reveal, { signal });
  panel.addEventListener("click", (event) => {
    if (targetOf(event, "[data-item=pager-bottom] button")) {
      find(panel, ".feats__summary").scrollIntoView({ block: "center" });
    }
  });
  reveal();
}
