// Shows a term's rule, or a mark's source, beside it: on tap, hover or focus.
import { create, targetOf } from "./dom.js";

const MARGIN = 8;
/** Long enough to move the pointer from a term into its preview. */
const LINGER_MS = 250;

const box = create("div", { className: "preview", id: "preview", role: "tooltip" });
/** @type {HTMLAnchorElement | null} */
let shownFor = null;
let lingering = 0;
let touching = false;

/** @type {(event: Event) => HTMLAnchorElement | null} */
const termAt = (event) => targetOf(event, "a[data-gist]");

/** @param {HTMLAnchorElement} term */
function show(term) {
  hide();
  shownFor = term;
  const onward = term.matches(".mark") ? "All sources" : "Go to the rule";
  box.replaceChildren(
    create("b", {}, term.dataset.gistTitle ?? ""),
    create("p", {}, term.dataset.gist ?? ""),
    create("a", { href: term.href, tabIndex: -1 }, onward),
  );
  term.closest(".page")?.append(box);
  term.setAttribute("aria-describedby", box.id);
  place();
}

function place() {
  if (!shownFor) return;
  const { left, top, bottom } = shownFor.getBoundingClientRect();
  const fitsBelow = bottom + box.offsetHeight + MARGIN < innerHeight;
  const furthest = document.documentElement.clientWidth - box.offsetWidth - MARGIN;
  box.style.left = `${Math.max(MARGIN, Math.min(left, furthest))}px`;
  box.style.top = `${fitsBelow ? bottom + 4 : Math.max(MARGIN, top - box.offsetHeight - 4)}px`;
}

function hide() {
  clearTimeout(lingering);
  shownFor?.removeAttribute("aria-describedby");
  shownFor = null;
  box.remove();
}

export function startPreviews() {
  document.addEventListener("pointerdown", (event) => {
    touching = event.pointerType !== "mouse";
  });
  document.addEventListener("keydown", (event) => {
    touching = false;
    if (event.key === "Escape") hide();
  });
  document.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "mouse") return;
    clearTimeout(lingering);
    if (!termAt(event) && !targetOf(event, ".preview")) lingering = setTimeout(hide, LINGER_MS);
  });
  // Only a mouse that moves: a term drawn under one at rest would cover the buttons beside it.
  document.addEventListener("pointermove", (event) => {
    const term = event.pointerType === "mouse" && termAt(event);
    if (term && term !== shownFor) show(term);
  });
  document.addEventListener("focusin", (event) => {
    const term = termAt(event);
    if (term && !touching) show(term);
    else if (!term && !targetOf(event, ".preview")) hide();
  });
  // Captured, so that it comes before the router. A finger's first tap previews, and doesn't leave.
  document.addEventListener(
    "click",
    (event) => {
      const term = termAt(event);
      if (term && touching) {
        event.preventDefault();
        if (term === shownFor) hide();
        else show(term);
      } else if (!targetOf(event, ".preview") || targetOf(event, "a")) setTimeout(hide);
    },
    { capture: true },
  );
  window.addEventListener("scroll", place, { passive: true });
}
