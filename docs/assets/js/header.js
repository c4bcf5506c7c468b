// The header's button works Material's hidden checkbox for the menu.
import { find } from "./dom.js";
import { overlayClosed, overlayOpened } from "./overlays.js";
import { ignoreSecondTap } from "./taps.js";

export function startHeader() {
  const button = find(document, ".header-button--menu");
  /** @type {HTMLInputElement} */
  const toggle = find(document, "#__drawer");
  const close = () => toggle.checked && toggle.click();
  button.addEventListener("click", (event) => {
    ignoreSecondTap(event);
    toggle.click();
    if (toggle.checked) find(document, ".menu summary").focus();
  });
  toggle.addEventListener("change", () => {
    button.setAttribute("aria-expanded", String(toggle.checked));
    if (toggle.checked) overlayOpened(close);
    else overlayClosed(close);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !toggle.checked) return;
    close();
    button.focus();
  });
}
