// Asks the search's worker. After any failure the next query starts a new one.

const PATIENCE_MS = 15_000;

/** @type {Worker | undefined} */
let worker;

/**
 * One query at a time. It gives nothing if the search couldn't be loaded.
 * @param {import("./types.js").Asked} asked
 */
export async function ask(asked) {
  worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const running = worker;
  let timer = 0;
  /** @type {import("./types.js").Found | null} */
  const found = await new Promise((resolve) => {
    running.onmessage = ({ data }) => resolve(data);
    running.onerror = (event) => {
      event.preventDefault();
      resolve(null);
    };
    timer = setTimeout(resolve, PATIENCE_MS, null);
    running.postMessage(asked);
  });
  clearTimeout(timer);
  if (!found) {
    running.terminate();
    worker = undefined;
  }
  return found;
}
