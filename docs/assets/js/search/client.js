// Asks the search's worker. After any failure the next query starts a new one.

const PATIENCE_MS = 15_000;

/** @type {Worker | undefined} */
let worker;
/** @type {Record<string, string>} The stored documents as the worker has them. */
let sent = {};

/** If the script that reads them doesn't arrive, the search goes on without the reader's rows. */
async function changedDocuments() {
  const storage = await import("../storage/documents.js").catch(() => {});
  if (!storage) return {};
  const names = [...Object.keys(sent), ...storage.storedNames()];
  const texts = names.map((name) => [name, storage.stored(name) ?? ""]);
  const changed = Object.fromEntries(texts.filter(([name, text]) => text !== sent[name]));
  Object.assign(sent, changed);
  return changed;
}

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
    changedDocuments().then((documents) => running.postMessage({ ...asked, documents }));
  });
  clearTimeout(timer);
  if (!found) {
    running.terminate();
    worker = undefined;
    sent = {};
  }
  return found;
}
