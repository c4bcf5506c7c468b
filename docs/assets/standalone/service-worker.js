// Keeps the whole site for use offline. The build puts FILES before this: each address from the
// site's root, with the hash of its content, or for a page the stamp that ends it.
//
// A file is stored under its address and hash together. So a new build fetches only what changed,
// never touches what the old one is serving, and takes over only once all of it is there.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL(worker.registration.scope);
const CACHE = `base-odds:${root.pathname}`;
const IN_USE = new URL("?in-use", root).href;
const NOT_FOUND = "404.html";
const AT_ONCE = 4;

/** These addresses change whenever their content does. */
const NEVER_CHANGES = /^(engine|assets\/[0-9a-f]{16})\//;

/** @param {string} address */
const keyOf = (address) => new URL(`${address}?${encodeURIComponent(FILES[address])}`, root).href;

/**
 * Fails unless the file is whole and of this build.
 * @param {string} address
 * @param {RequestCache} cache
 */
async function download(address, cache) {
  const proof = FILES[address];
  const integrity = proof.startsWith("sha256-") ? proof : "";
  const response = await fetch(new URL(address, root), { cache, integrity, priority: "low" });
  const content = await response.blob();
  const isSound = integrity ? response.ok : (await content.text()).includes(proof);
  if (!isSound) throw new Error(`${address} is missing, cut short or from another build`);
  // A fresh response, since one that was redirected can't answer a navigation.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(content, { headers, status: address === NOT_FOUND ? 404 : 200 });
}

/**
 * @param {Cache} cache
 * @param {string} address
 */
async function keep(cache, address) {
  if (await cache.match(keyOf(address))) return;
  const response = await download(address, "force-cache").catch(() => download(address, "reload"));
  await cache.put(keyOf(address), response);
}

async function install() {
  const cache = await caches.open(CACHE);
  const remaining = Object.keys(FILES).values();
  const takeTurns = async () => {
    for (const address of remaining) await keep(cache, address);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
  await worker.skipWaiting();
}

/** A tab from the build before may yet ask for that build's scripts or engine, so those stay. */
async function activate() {
  const cache = await caches.open(CACHE);
  const addresses = Object.keys(FILES);
  /** @type {string[]} */
  const before = (await (await cache.match(IN_USE))?.json()) ?? [];
  const wanted = new Set([...addresses.map(keyOf), ...before]);
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
  const lasting = addresses.filter((address) => NEVER_CHANGES.test(address));
  // Not `Response.json`, which iOS 16 lacks.
  await cache.put(IN_USE, new Response(JSON.stringify(lasting.map(keyOf))));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} address
 */
async function respond(request, address) {
  const cache = await caches.open(CACHE);
  const kept = Object.hasOwn(FILES, address)
    ? await cache.match(keyOf(address))
    : await cache.match(request, { ignoreSearch: true });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (!["GET", "HEAD"].includes(event.request.method) || !url.href.startsWith(root.href)) return;
  const path = url.pathname.slice(root.pathname.length);
  const address = path.replace(/(^|\/)index\.html$/, "$1");
  if (Object.hasOwn(FILES, address) || NEVER_CHANGES.test(address)) {
    event.respondWith(respond(event.request, address));
  } else if (Object.hasOwn(FILES, `${address}/`)) {
    url.pathname += "/";
    event.respondWith(Response.redirect(url));
  } else if (event.request.mode === "navigate") {
    // The address may be another site's, so the host is always asked first.
    event.respondWith(fetch(event.request).catch(() => respond(event.request, NOT_FOUND)));
  }
});
