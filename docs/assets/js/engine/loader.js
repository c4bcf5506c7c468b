// Fetches the engine's files, checks them, and starts Python. Given a truncated file, Pyodide
// itself would wait for ever.
import { root } from "../site.js";
import manifest from "./manifest.js";

const DOWNLOADS = ["pyodide.asm.wasm", "stdlib.bin", "rules_core.bin"];
const CORE_PATH = "/lib/rules_core.zip";

/** @param {string} name */
const urlOf = (name) => new URL(manifest.files[name].path, root).href;

/**
 * @param {string} name
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} onBytes
 * @param {string} type
 */
async function download(name, cache, onBytes, type = "") {
  const response = await fetch(urlOf(name), { cache }).catch(() => null);
  if (!response?.ok || !response.body) throw new Error(`${name} could not be fetched`);
  const reader = response.body.getReader();
  const chunks = [];
  for (;;) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (!value) break;
    chunks.push(value);
    onBytes(value.length);
  }
  const file = new Blob(chunks, { type });
  if (file.size !== manifest.files[name].size) throw new Error(`${name} arrived incomplete`);
  return file;
}

/** @param {Blob} file */
const gunzip = (file) =>
  new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** @param {string} name */
const importModule = (name) =>
  import(urlOf(name)).catch(() => {
    throw new Error(`${name} is missing or incomplete`);
  });

/**
 * @param {boolean} bypassCache After a failure, a cache may hold the bad copy.
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<any>} The Python module rules_core.browser.
 */
export async function load(bypassCache, onProgress) {
  const cache = bypassCache ? "reload" : "default";
  const total = DOWNLOADS.reduce((sum, name) => sum + manifest.files[name].size, 0);
  let received = 0;
  /** @param {number} bytes */
  const onBytes = (bytes) => {
    received += bytes;
    onProgress(received / total);
  };

  const [wasm, stdlib, core, { loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    [
      download("pyodide.asm.wasm", cache, onBytes, "application/wasm"),
      download("stdlib.bin", cache, onBytes).then(gunzip),
      download("rules_core.bin", cache, onBytes).then(gunzip),
      importModule("pyodide.mjs"),
      importModule("pyodide.asm.mjs"),
    ],
  );

  // Pyodide takes these two only by address, so its requests are answered with the checked copies.
  self.fetch = async (url) => new Response(String(url).endsWith(".wasm") ? wasm : stdlib);
  const pyodide = await loadPyodide({
    indexURL: new URL(".", urlOf("pyodide.mjs")).href,
    lockFileContents: manifest.lock,
    createPyodideModule,
  });
  pyodide.FS.writeFile(CORE_PATH, new Uint8Array(core));
  pyodide.pyimport("sys").path.insert(0, CORE_PATH);
  const services = pyodide.pyimport("rules_core.browser");
  services.start();
  return services;
}
