// Installs the service worker once the page has its first answer, and says when the site works
// without a network.
import { find } from "./dom.js";
import { root } from "./site.js";

const BUSY = "[data-state=prerendered], [data-state=loading]";
const LOOK_AGAIN_MS = 300;
const UPDATE_INTERVAL_MS = 60_000;
/** It doubles with each failure, since a host that always fails must not drain a battery. */
const FIRST_RETRY_MS = 5_000;
/** A browser may stop the worker before it answers. */
const PATIENCE_MS = 120_000;

async function pageIsAnswered() {
  do await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
  while (document.querySelector(BUSY));
}

/** Imported late, since the first answer doesn't need it. */
const keepSnapshot = () =>
  import("./engine/snapshot-keeping.js").then(
    (module) => module.keepSnapshot(),
    () => {},
  );

export async function startOffline() {
  const indicator = find(document, ".offline");
  if (!("serviceWorker" in navigator) || "disabled" in indicator.dataset) return;
  const script = new URL("sw.js", root).href;
  const isControlled = () => navigator.serviceWorker.controller?.scriptURL === script;
  let [whole, failures] = [false, 0];
  const show = () => {
    const failing = failures > 0 && !whole;
    indicator.textContent = whole ? "Works offline" : failing ? "Online only" : "";
    indicator.title = failing ? "The offline copy is not complete. We will keep trying." : "";
    indicator.toggleAttribute("data-failing", failing);
  };
  /** @param {"check" | "refill"} task */
  async function look(task) {
    whole = isControlled() && (await askWorker(task));
    if (whole) pageIsAnswered().then(keepSnapshot);
    show();
    return whole;
  }

  let controlledBefore = isControlled();
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    look("check");
    if (controlledBefore) offerNewBuild(indicator);
    controlledBefore = isControlled();
  });

  let [checked, busy, retry] = [0, false, 0];
  async function keep() {
    if (busy) return;
    clearTimeout(retry);
    [checked, busy] = [Date.now(), true];
    const installed = await install(script);
    // A worker that has only just taken over has all of its files.
    const refilled = !isControlled() || (await look("refill"));
    failures = installed && refilled ? 0 : failures + 1;
    busy = false;
    if (failures) retry = setTimeout(keep, FIRST_RETRY_MS * 2 ** Math.min(failures - 1, 10));
    show();
  }
  // An installed app can stay open for weeks without ever loading a page in full.
  async function check() {
    const emptied = whole && !(await look("check"));
    if (emptied || Date.now() - checked > UPDATE_INTERVAL_MS) keep();
  }

  // Even to list what is kept takes time from the first answer.
  await pageIsAnswered();
  look("check");
  keep();
  window.addEventListener("online", keep);
  document.addEventListener("visibilitychange", check);
  window.document$.subscribe(check);
}

/**
 * Whether every file is kept, once the worker has done this.
 * @param {"check" | "refill"} task
 * @returns {Promise<boolean>}
 */
function askWorker(task) {
  const { port1, port2 } = new MessageChannel();
  const asked = navigator.serviceWorker.controller;
  asked?.postMessage(task, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    // One that has been replaced may never answer, so its successor is asked.
    asked?.addEventListener("statechange", () => {
      if (asked.state === "redundant") resolve(askWorker(task));
    });
    setTimeout(resolve, PATIENCE_MS, false);
  });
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
