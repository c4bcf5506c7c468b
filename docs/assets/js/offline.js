// Installs the service worker once the page has its first answer, and says when the site works
// without a network.
import { find } from "./dom.js";
import { root } from "./site.js";

const BUSY = "[data-calculator][data-state=prerendered], [data-state=loading]";
const LOOK_AGAIN_MS = 300;
const UPDATE_INTERVAL_MS = 60_000;

async function pageIsAnswered() {
  do await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
  while (document.querySelector(BUSY));
}

export async function startOffline() {
  const indicator = find(document, ".offline");
  if (!("serviceWorker" in navigator) || "disabled" in indicator.dataset) return;
  const script = new URL("sw.js", root).href;
  const isKept = () => navigator.serviceWorker.controller?.scriptURL === script;
  const show = () => {
    indicator.textContent = isKept() ? "Works offline" : "";
  };

  let keptBefore = isKept();
  show();
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    show();
    if (keptBefore) offerNewBuild(indicator);
    keptBefore = isKept();
  });

  await pageIsAnswered();
  const registration = await navigator.serviceWorker.register(script).catch(() => null);
  // An installed app can stay open for weeks without ever loading a page in full.
  let checked = Date.now();
  const check = () => {
    if (Date.now() - checked < UPDATE_INTERVAL_MS) return;
    checked = Date.now();
    registration?.update().catch(() => {});
  };
  document.addEventListener("visibilitychange", check);
  window.document$.subscribe(check);
}

/**
 * A page that the reader has touched is not reloaded under their fingers.
 * @param {HTMLElement} indicator
 */
function offerNewBuild(indicator) {
  if (navigator.userActivation?.hasBeenActive === false) return location.reload();
  const button = find(document, ".update");
  [indicator.hidden, button.hidden] = [true, false];
  button.onclick = () => location.reload();
}
