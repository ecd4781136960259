// Keeps one whole version of the site for offline use. It touches only its own
// caches and answers only for its own files.
import { inflated } from "./inflate.js";

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = service.registration.scope;
// No address holds a space, so a copy in a sub-folder never shares this prefix.
const cachePrefix = `tictac ${scope} `;
const cacheName = cachePrefix + VERSION;
const fileNames = Object.keys(DIGESTS);

/** @param {string} name */
function isWorkerScript(name) {
  return /^assets\/worker-\w+\.js$/.test(name);
}

/**
 * Whether this is the whole file, and of this version.
 * @param {string} name
 * @param {ArrayBuffer} bytes
 */
async function isIntact(name, bytes) {
  // Some hosts add a banner to every page, so pages are not held to their digest.
  if (name.endsWith(".html")) {
    const page = new TextDecoder().decode(bytes);
    return page.includes(VERSION) && page.includes("</html>");
  }
  // Git and FTP may rewrite the line ends of text.
  const isText = !/\.(gz|png)$/.test(name);
  const original = isText ? new TextEncoder().encode(new TextDecoder().decode(bytes).replaceAll("\r\n", "\n")) : bytes;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", original));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === DIGESTS[name];
}

/**
 * @param {string} name
 * @param {RequestCache} cache
 */
async function fetchIntact(name, cache) {
  const response = await fetch(scope + name, { cache });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  // The wasm is kept inflated, which spares every later start that work.
  const bytes = await new Response(name.endsWith(".gz") ? await inflated(response) : response.body).arrayBuffer();
  if (!(await isIntact(name, bytes))) throw new Error(`${name} is damaged or of another version`);
  // A new response, because one that was redirected cannot answer a navigation.
  const headers = new Headers(response.headers);
  for (const stale of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(stale);
  return new Response(bytes, { headers });
}

/**
 * The copy that the page has just downloaded will do, if the browser still has it.
 * @param {string} name
 */
function download(name) {
  if (!name.startsWith("assets/")) return fetchIntact(name, "no-cache");
  return fetchIntact(name, "force-cache").catch(() => fetchIntact(name, "reload"));
}

/** @param {string} name */
function kept(name) {
  return caches.match(scope + name, { cacheName });
}

/** Fetches what the cache lacks, and keeps either all of it or none. */
async function fillCache() {
  const found = await Promise.all(fileNames.map(kept));
  const missing = fileNames.filter((_, i) => !found[i]);
  const responses = await Promise.all(missing.map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(missing.map((name, i) => cache.put(scope + name, responses[i])));
}

/** Deletes older versions, but for their worker script: a page still open may yet start it. */
async function dropOldCaches() {
  const cache = await caches.open(cacheName);
  for (const name of await caches.keys()) {
    if (!name.startsWith(cachePrefix) || name === cacheName) continue;
    const old = await caches.open(name);
    for (const request of await old.keys()) {
      const response = isWorkerScript(request.url.slice(scope.length)) && (await old.match(request));
      if (response) await cache.put(request, response);
    }
    await caches.delete(name);
  }
}

service.addEventListener("install", (event) => {
  event.waitUntil(fillCache().then(() => service.skipWaiting()));
});

service.addEventListener("activate", (event) => {
  event.waitUntil(dropOldCaches().then(() => service.clients.claim()));
});

// Another page of the host may have emptied the cache, so it is checked before each yes.
service.addEventListener("message", (event) => {
  if (event.data !== "tictac.ready?") return;
  event.waitUntil(fillCache().then(() => event.source?.postMessage({ version: VERSION })));
});

service.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const name = url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  if (!fileNames.includes(name) && !isWorkerScript(name)) return;
  event.respondWith(kept(name).catch(() => undefined).then((response) => response ?? fetch(event.request)));
});
