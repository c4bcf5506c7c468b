// The table remembers its filter and its page, and either could hide the row that a link leads to.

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
  reveal();
}
