// Runs the wasm in a Web Worker. The first message is the compiled module; the rest are for Go.
import "go-runtime";

/** @param {unknown} cause */
function reportFailure(cause) {
  postMessage({ tictacFailure: String(cause) });
}

/** @param {WebAssembly.Module} module */
async function runGo(module) {
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  globalThis.tictacWorker = { memory: instance.exports.mem };
  go.run(instance).then(() => reportFailure("the worker stopped unexpectedly"), reportFailure);
}

/** @type {Promise<void> | undefined} */
let goReady;

self.onmessage = ({ data }) => {
  if (goReady) {
    goReady.then(() => tictacWorker.onrequest?.(data)).catch(reportFailure);
  } else {
    goReady = runGo(data);
    goReady.catch(reportFailure);
  }
};
self.onmessageerror = () => reportFailure("the worker could not read its request");
