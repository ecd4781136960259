// The page's end of a Web Worker that runs the same wasm. The other end is worker.js.
import { causeOf } from "./cause.js";
import { workerAddress } from "./program.js";

/** @type {Worker | undefined} */
let spare;

/**
 * Starts a worker ahead of need, so that it gets ready while the page does.
 * If it fails it is dropped, and the next one's failure is reported instead.
 * @param {Promise<WebAssembly.Module>} module
 */
export async function prepareWorker(module) {
  function drop() {
    spare?.terminate();
    spare = undefined;
  }
  try {
    spare = new Worker(workerAddress());
    spare.onerror = spare.onmessage = drop;
    const compiled = await module;
    spare?.postMessage(compiled);
  } catch {
    drop();
  }
}

/**
 * @param {WebAssembly.Module} module
 * @param {(message: unknown) => void} onMessage
 * @param {(text: string) => void} onFailure
 * @returns {WorkerHandle}
 */
export function startWorker(module, onMessage, onFailure) {
  /** @type {Worker | undefined} */
  let worker;
  let stopped = false;

  function stop() {
    stopped = true;
    worker?.terminate();
  }

  /** @param {string} text */
  function fail(text) {
    if (stopped) return;
    stop();
    onFailure(text);
  }

  /** @param {() => void} step */
  function attempt(step) {
    try {
      step();
    } catch (error) {
      // Later, because Go is the caller and has yet to get its handle.
      queueMicrotask(() => fail(causeOf(error)));
    }
  }

  attempt(() => {
    worker = spare ?? new Worker(workerAddress());
    if (!spare) worker.postMessage(module);
    spare = undefined;
    worker.onmessage = ({ data }) => {
      if (data?.tictacFailure) fail(data.tictacFailure);
      else if (!stopped) onMessage(data);
    };
    worker.onmessageerror = () => fail("the worker's answer could not be read");
    worker.onerror = (event) => fail(event.message || "the worker could not start");
  });
  return { post: (message) => attempt(() => worker?.postMessage(message)), stop };
}
