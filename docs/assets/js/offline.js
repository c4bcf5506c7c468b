// Installs the service worker once the page has its first answer, and says when the site works
// without a network.
import { find } from "./dom.js";
import { root } from "./site.js";

const BUSY = "[data-state=prerendered], [data-state=loading]";
const LOOK_AGAIN_MS = 300;
const UPDATE_INTERVAL_MS = 60_000;
/** It doubles with each failure, since a host that always fails must not drain a battery. */
const FIRST_RETRY_MS = 5_000;

async function pageIsAnswered() {
  do await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
  while (document.querySelector(BUSY));
}

export async function startOffline() {
  const indicator = find(document, ".offline");
  if (!("serviceWorker" in navigator) || "disabled" in indicator.dataset) return;
  const script = new URL("sw.js", root).href;
  const isKept = () => navigator.serviceWorker.controller?.scriptURL === script;
  let failures = 0;
  const show = () => {
    const failing = failures > 0 && !isKept();
    indicator.textContent = isKept() ? "Works offline" : failing ? "Online only" : "";
    indicator.title = failing ? "The offline copy is not complete. We will keep trying." : "";
    indicator.toggleAttribute("data-failing", failing);
  };

  let keptBefore = isKept();
  show();
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    show();
    if (keptBefore) offerNewBuild(indicator);
    keptBefore = isKept();
  });

  let [checked, busy, retry] = [0, false, 0];
  async function keep() {
    if (busy) return;
    clearTimeout(retry);
    [checked, busy] = [Date.now(), true];
    failures = (await install(script)) ? 0 : failures + 1;
    busy = false;
    if (failures) retry = setTimeout(keep, FIRST_RETRY_MS * 2 ** Math.min(failures - 1, 10));
    show();
  }
  // An installed app can stay open for weeks without ever loading a page in full.
  const check = () => Date.now() - checked > UPDATE_INTERVAL_MS && keep();

  await pageIsAnswered();
  keep();
  window.addEventListener("online", keep);
  document.addEventListener("visibilitychange", check);
  window.document$.subscribe(check);
}

/**
 * Whether the newest build is now kept. An attempt goes on from where the last one stopped.
 * @param {string} script
 */
async function install(script) {
  try {
    // A failed first attempt leaves no registration to update.
    const registration = await navigator.serviceWorker.register(script);
    if (!registration.installing) await registration.update();
    const worker = registration.installing;
    while (worker?.state === "installing") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker?.state !== "redundant";
  } catch {
    return false;
  }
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
