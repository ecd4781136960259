// Keeps one whole version of the site for offline use. It touches only its own
// caches and answers only for its own files.
import { cachePrefixFor } from "./cache-name.js";
import { causeOf } from "./cause.js";
import { inflated, READY_HEADER } from "./inflate.js";

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = service.registration.scope;
const cachePrefix = cachePrefixFor(scope);
const cacheName = cachePrefix + VERSION;
const fileNames = Object.keys(DIGESTS);
const EXTRA_TIMEOUT_MS = 20000;

/**
 * Whether the app cannot run without a file. The rest are extras: icons, the example, the licences.
 * @param {string} name
 */
function isEssential(name) {
  return name === "index.html" || name.startsWith("assets/");
}

/**
 * The editor and Python are large, and are kept only for those who have used them.
 * @param {string} name
 */
function isForCode(name) {
  return name.startsWith("assets/code/");
}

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
  const signal = isEssential(name) ? null : AbortSignal.timeout(EXTRA_TIMEOUT_MS);
  const response = await fetch(scope + name, { cache, signal });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  // The wasm is kept inflated, which spares every later start that work.
  const bytes = await new Response(name.endsWith(".gz") ? await inflated(response) : response.body).arrayBuffer();
  if (!(await isIntact(name, bytes))) throw new Error(`${name} is damaged or of another version`);
  if (name.endsWith(".wasm.gz")) {
    return new Response(bytes, { headers: { "Content-Type": "application/wasm", [READY_HEADER]: "1" } });
  }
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

/** Returns the Code view's files that any version has kept, by name. */
async function keptForCode() {
  /** @type {Map<string, Response | undefined>} */
  const found = new Map();
  for (const version of await caches.keys()) {
    if (!version.startsWith(cachePrefix)) continue;
    const cache = await caches.open(version);
    for (const request of await cache.keys()) {
      const name = request.url.slice(scope.length);
      if (isForCode(name)) found.set(name, await cache.match(request));
    }
  }
  return found;
}

/**
 * Fetches what the cache lacks, and keeps either all that is essential or nothing. An extra may fail alone.
 * @param {boolean} withCode
 */
async function fillCache(withCode) {
  // Names follow contents, so an update need not fetch Python again.
  const earlier = await keptForCode();
  const wanted = fileNames.filter((name) => withCode || earlier.size > 0 || !isForCode(name));
  const found = await Promise.all(wanted.map(kept));
  const missing = wanted.filter((_, i) => !found[i]);
  const responses = await Promise.all(
    missing.map((name) => earlier.get(name) ?? (isEssential(name) ? download(name) : download(name).catch(() => {}))),
  );
  const cache = await caches.open(cacheName);
  await Promise.all(missing.map((name, i) => responses[i] && cache.put(scope + name, responses[i])));
}

/**
 * @param {unknown} [failure]
 * @returns {OfflineReport}
 */
function report(failure) {
  return { scope, version: VERSION, problem: failure ? causeOf(failure) : "" };
}

async function install() {
  try {
    await fillCache(false);
  } catch (failure) {
    const pages = await service.clients.matchAll({ includeUncontrolled: true });
    for (const page of pages) if (page.url.startsWith(scope)) page.postMessage(report(failure));
    throw failure;
  }
  await service.skipWaiting();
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
  event.waitUntil(install());
});

service.addEventListener("activate", (event) => {
  event.waitUntil(dropOldCaches().then(() => service.clients.claim()));
});

// Another page of the host may have emptied the cache, so it is checked before each yes.
service.addEventListener("message", (event) => {
  const withCode = event.data === "tictac.ready-with-code?";
  if (event.data !== "tictac.ready?" && !withCode) return;
  const answering = fillCache(withCode).then(report, report);
  event.waitUntil(answering.then((answer) => event.source?.postMessage({ ...answer, withCode })));
});

service.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const name = url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  if (fileNames.includes(name) || isWorkerScript(name)) {
    event.respondWith(kept(name).catch(() => undefined).then((response) => response ?? fetch(event.request)));
  } else if (fileNames.includes(`${name}.html`)) {
    // Some hosts serve page.html as /page. On others that is a page of their own, so the server is asked first.
    event.respondWith(fetch(event.request).catch(async () => (await kept(`${name}.html`)) ?? Response.error()));
  }
});
