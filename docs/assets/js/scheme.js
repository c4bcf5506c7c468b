// The light and dark switch. early.js applies the stored choice before the first paint.
import { find } from "./dom.js";
import { storageKey } from "./site.js";

const KEY = storageKey("scheme");

export function startSchemeSwitch() {
  const button = find(document, ".header-button--scheme");
  const { dataset } = document.documentElement;
  const device = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (dataset.scheme ? dataset.scheme === "dark" : device.matches);
  const show = () => button.setAttribute("aria-pressed", String(isDark()));

  /** @param {string | null} scheme With none, the site follows the device. */
  function use(scheme) {
    if (scheme) dataset.scheme = scheme;
    else delete dataset.scheme;
    show();
  }

  button.addEventListener("click", () => {
    const wanted = isDark() ? "light" : "dark";
    const scheme = isDark() === device.matches ? wanted : null;
    use(scheme);
    try {
      if (scheme) localStorage.setItem(KEY, scheme);
      else localStorage.removeItem(KEY);
    } catch {
      // It then lasts until the page is loaded again.
    }
  });
  device.addEventListener("change", show);
  window.addEventListener("storage", ({ key, newValue }) => key === KEY && use(newValue));
  show();
}
