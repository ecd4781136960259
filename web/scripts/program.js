// Gets the wasm, by whichever way this page is allowed to, and compiles it.
import { element } from "./dom.js";
import { inflated } from "./inflate.js";

const PROGRESS_INTERVAL_MS = 50;

const isOneFile = "oneFile" in document.documentElement.dataset;

/** False in the one-file edition, and where fetching is forbidden: in a file or a sandbox. */
export const canFetch = !isOneFile && location.protocol.startsWith("http") && window.origin !== "null";

/**
 * Compiles the wasm while it downloads.
 * @param {(fraction: number) => void} onProgress
 */
export async function compileProgram(onProgress) {
  const response = canFetch ? await fetch(ASSETS.wasm) : await unpack();
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${ASSETS.wasm}`);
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

async function unpack() {
  await new Promise((done) => {
    if (isOneFile) {
      document.addEventListener("DOMContentLoaded", done);
      return;
    }
    const script = element("script", { src: ASSETS.packed });
    script.onload = script.onerror = done;
    document.head.append(script);
  });
  if (!window.tictacPacked) throw new Error(isOneFile ? "this file is cut short" : `${ASSETS.packed} did not load`);
  const text = atob(window.tictacPacked.wasm);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(bytes);
}

/** @type {string | undefined} */
let workerBlob;

/** Where the worker's script is. A page that may not fetch may still start a worker from a blob. */
export function workerAddress() {
  if (!window.tictacPacked) return ASSETS.worker;
  workerBlob ??= URL.createObjectURL(new Blob([window.tictacPacked.worker], { type: "text/javascript" }));
  return workerBlob;
}
