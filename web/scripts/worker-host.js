// The page's end of a Web Worker that runs the same wasm. The other end is worker.js.
import { workerAddress } from "./program.js";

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
      queueMicrotask(() => fail(String(error)));
    }
  }

  attempt(() => {
    worker = new Worker(workerAddress());
    worker.onmessage = ({ data }) => {
      if (data?.tictacFailure) fail(data.tictacFailure);
      else if (!stopped) onMessage(data);
    };
    worker.onmessageerror = () => fail("the worker's answer could not be read");
    worker.onerror = (event) => fail(event.message || "the worker could not start");
    worker.postMessage(module);
  });
  return { post: (message) => attempt(() => worker?.postMessage(message)), stop };
}
