// Runs before the first paint. It stands in for Material's inline scripts, which the
// Content-Security-Policy forbids and which throw when storage is blocked.
{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const root = new URL("../../../", script.src);
  try {
    const scheme = localStorage.getItem(`base-odds:${root.pathname}:scheme`);
    if (scheme) document.documentElement.dataset.scheme = scheme;
  } catch {
    // With storage blocked, the colours follow the device.
  }
  Object.assign(window, {
    __md_scope: root,
    __md_get: () => null,
    __md_set: () => {},
  });
  // The parts of rules_core that this page's first answer needs: see build_scripts/engine/parts.py.
  const partsNeeded = () => {
    const game = document.querySelector("[data-in-game]")?.getAttribute("data-game");
    if (!game) return undefined;
    const calculators = [...document.querySelectorAll("[data-calculator]")];
    const own = calculators.map((each) => `calculator-${each.getAttribute("data-calculator")}`);
    const panels = document.querySelector("[data-panel]") ? ["panels", `${game}-panels`] : [];
    return [game, ...own, ...panels];
  };
  // Only a reader who has the offline copy can have a snapshot.
  const isKept = () => Boolean(navigator.serviceWorker?.controller);
  window.engineHints = () => ({
    parts: partsNeeded(),
    touchPoints: navigator.maxTouchPoints,
    snapshot: isKept() ? "restore" : undefined,
  });
  // Python takes longest, so it doesn't wait for our modules; engine/client.js takes it over. The
  // worker's few scripts load at once. Python's files would slow the first layout, so they wait,
  // unless they are on the device.
  if ("needsEngine" in script.dataset) {
    const worker = new Worker(new URL("engine/worker.js", script.src), { type: "module" });
    worker.onerror = () => delete window.earlyWorker;
    window.earlyWorker = worker;
    const start = () => worker.postMessage({ start: window.engineHints() });
    if (isKept()) start();
    else document.addEventListener("readystatechange", start, { once: true });
  }
  // How far down the reader was. Material may overwrite it before our router starts.
  window.leftAt = history.state?.y;
  // Listeners on the window run in the order added, and the router must come before Material.
  addEventListener("popstate", (event) => {
    event.stopImmediatePropagation();
    dispatchEvent(new Event("base-odds:popstate"));
  });
  // So must printing.js, since Material opens every fold for printing.
  addEventListener("beforeprint", () => dispatchEvent(new Event("base-odds:beforeprint")));
  document.documentElement.classList.replace("no-js", "js");
  document.documentElement.classList.toggle("returning", isKept());
  document.documentElement.classList.toggle("can-share", "share" in navigator);
  // If main.js or what it imports fails to load, only the styles are left to say so.
  const failed = () => document.documentElement.classList.add("scripts-failed");
  addEventListener("error", ({ target }) => Object(target).type === "module" && failed(), true);
  // Styles hide a calculator page's default answer until its script has read the address.
  document.documentElement.toggleAttribute("data-has-query", /\?./.test(location.href));
}
