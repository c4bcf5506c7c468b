// Fetches the engine's files, checks them, and starts Python. Given a damaged file, Pyodide itself
// would wait for ever.
import { root } from "../site.js";
import manifest from "./manifest.js";

const WASM = "pyodide.asm.wasm";
const REPORT_INTERVAL_MS = 300;
const CORE_PATH = "/lib/rules_core.zip";

/** Its message names the file, and is fit to show. */
export class LoadError extends Error {}

/** @param {string} name */
const urlOf = (name) => new URL(manifest.files[name].path, root).href;

/**
 * @template T
 * @param {string} name
 * @param {Promise<T>} loading
 */
const named = (name, loading) =>
  loading.catch((cause) => {
    throw new LoadError(`${name} is missing, incomplete or damaged`, { cause });
  });

/**
 * The file's bytes as they come. The stream fails unless all of them do.
 * @param {string} name
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} onBytes
 */
async function download(name, cache, onBytes) {
  const response = await fetch(urlOf(name), { cache });
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  let size = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
    flush() {
      if (size !== manifest.files[name].size) throw new Error(`${size} bytes`);
    },
  });
  return response.body.pipeThrough(counter);
}

/** @param {ReadableStream} bytes */
const gunzip = (bytes) =>
  new Response(bytes.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** @param {ReadableStream} bytes */
const compile = (bytes) =>
  WebAssembly.compileStreaming(
    new Response(bytes, { headers: { "Content-Type": "application/wasm" } }),
  );

/**
 * @param {boolean} bypassCache After a failure, a cache may hold the bad copy.
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<any>} The Python module rules_core.browser.
 */
export async function load(bypassCache, onProgress) {
  let [expected, received, nextReport] = [0, 0, 0];
  /**
   * @template T
   * @param {string} name
   * @param {(bytes: ReadableStream) => Promise<T>} open
   */
  function get(name, open) {
    expected += manifest.files[name].size;
    const bytes = download(name, bypassCache ? "reload" : "default", (more) => {
      received += more;
      // Each report repaints the page, which takes time from the loading itself.
      if (performance.now() < nextReport) return;
      nextReport = performance.now() + REPORT_INTERVAL_MS;
      onProgress(received / expected);
    });
    return named(name, bytes.then(open));
  }

  const [wasm, stdlib, core, main, glue] = await Promise.all([
    get(WASM, compile),
    get("stdlib.bin", gunzip),
    get("rules_core.bin", gunzip),
    named("pyodide.mjs", import(urlOf("pyodide.mjs"))),
    named("pyodide.asm.mjs", import(urlOf("pyodide.asm.mjs"))),
  ]);

  // Pyodide takes its library and its wasm only by address, so it is handed the checked copies.
  self.fetch = async (url) => new Response(String(url).endsWith(WASM) ? null : stdlib);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: wasm,
    instance: await WebAssembly.instantiate(wasm, imports),
  });
  const pyodide = await main.loadPyodide({
    indexURL: new URL(".", urlOf("pyodide.mjs")).href,
    lockFileContents: manifest.lock,
    createPyodideModule: glue.default,
  });
  pyodide.FS.writeFile(CORE_PATH, new Uint8Array(core), { canOwn: true });
  pyodide.pyimport("sys").path.insert(0, CORE_PATH);
  const services = pyodide.pyimport("rules_core.browser");
  services.start();
  return services;
}
