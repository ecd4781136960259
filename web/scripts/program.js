// Gets the wasm, by whichever way this page is allowed to, and compiles it.
import { afresh } from "./afresh.js";
import { element, whenLoaded } from "./dom.js";
import { inflated, READY_HEADER } from "./inflate.js";

const PROGRESS_INTERVAL_MS = 50;

export const isOneFile = "oneFile" in document.documentElement.dataset;

/** False in the one-file edition, and where fetching is forbidden: in a file or a sandbox. */
export const canFetch = !isOneFile && location.protocol.startsWith("http") && window.origin !== "null";

/**
 * Tries twice, the second time past the browser's cache, which may hold a broken copy.
 * @param {(fraction: number) => void} onProgress
 */
export async function compileProgram(onProgress) {
  if (!canFetch) return compile(await unpack(), onProgress);
  /** @param {RequestCache} cache */
  const download = async (cache) => compile(await fetch(ASSETS.wasm, { cache }), onProgress);
  return download("default").catch(() => download("reload"));
}

/**
 * Compiles the wasm while it downloads.
 * @param {Response} response
 * @param {(fraction: number) => void} onProgress
 */
async function compile(response, onProgress) {
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${ASSETS.wasm}`);
  if (response.headers.has(READY_HEADER)) return WebAssembly.compileStreaming(response);
  let received = 0;
  let timer = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      received += chunk.length;
      // Showing every small chunk would take longer than a quick download does.
      timer ||= setTimeout(() => {
        timer = 0;
        onProgress(received / ASSETS.wasmSize);
      }, PROGRESS_INTERVAL_MS);
      next.enqueue(chunk);
    },
  });
  const bytes = (await inflated(response)).pipeThrough(counter);
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}

/** @param {string} src */
export function runScript(src) {
  return whenLoaded(document.head.appendChild(element("script", { src })));
}

async function unpack() {
  if (isOneFile) {
    await new Promise((done) => document.addEventListener("DOMContentLoaded", done));
  } else {
    await runScript(ASSETS.packed);
    if (!window.tictacPacked) await runScript(afresh(ASSETS.packed));
  }
  if (!window.tictacPacked) throw new Error(isOneFile ? "this file is cut short" : `${ASSETS.packed} did not load`);
  const text = atob(window.tictacPacked.wasm);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(bytes);
}

/** @type {string | undefined} */
let workerBlob;

/** @param {RequestCache} cache */
async function isWorkerWhole(cache) {
  const response = await fetch(ASSETS.worker, { cache });
  return response.ok && (await response.arrayBuffer()).byteLength >= ASSETS.workerSize;
}

let isWorkerBroken = false;

/** Mends the browser's copy of the worker's script ahead of need: an empty one would start, and never answer. */
export async function checkWorkerScript() {
  try {
    isWorkerBroken = !(await isWorkerWhole("default")) && !(await isWorkerWhole("reload"));
  } catch {
    // With no connection, the worker's own start says so.
  }
}

/** Where the worker's script is. A page that may not fetch may still start a worker from a blob. */
export function workerAddress() {
  if (window.tictacPacked) {
    workerBlob ??= URL.createObjectURL(new Blob([window.tictacPacked.worker], { type: "text/javascript" }));
    return workerBlob;
  }
  if (!isWorkerBroken) return ASSETS.worker;
  // For the next try.
  checkWorkerScript();
  throw new Error("the worker could not start: its script is missing or cut short");
}
