// Runs Python inside the sandbox. What it is to do is Python too, and comes with each request.
import { causeOf } from "../cause.js";

/** Pyodide asks for its files in this folder. No such request leaves the worker. */
const FOLDER = "https://pyodide.invalid/";

/**
 * @param {WorkerNews} kind
 * @param {string} text
 */
const send = (kind, text = "") => self.postMessage(`${kind} ${text}`);

/** Whether the frame's origin and policy have both reached this worker. The policy forbids eval. */
function isConfined() {
  try {
    new Function("");
    return false;
  } catch {
    return self.origin === "null";
  }
}

/** @param {ArrayBuffer} file */
const textOf = (file) => new TextDecoder().decode(file);

/** @param {ArrayBuffer} script */
function importModule(script) {
  return import(`data:text/javascript,${encodeURIComponent(textOf(script))}`);
}

/**
 * @param {Record<string, ArrayBuffer>} files
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
async function startPyodide(files) {
  const realFetch = self.fetch;
  self.fetch = async (address) =>
    new Response(files[String(address).slice(FOLDER.length)], { headers: { "Content-Type": "application/wasm" } });
  const { loadPyodide } = await importModule(files["pyodide.mjs"]);
  const pyodide = await loadPyodide({
    indexURL: FOLDER,
    createPyodideModule: (await importModule(files["pyodide.asm.mjs"])).default,
    lockFileContents: textOf(files["pyodide-lock.json"]),
    // As for tictac mark: sets keep their order from run to run, and there is no input.
    env: { PYTHONHASHSEED: "0" },
    stdin: () => null,
    stdout: () => {},
    stderr: () => {},
  });
  self.fetch = realFetch;
  return pyodide;
}

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {Record<string, string>} modules by name; "page" is the one to call
 */
function serve(pyodide, modules) {
  for (const [name, text] of Object.entries(modules)) pyodide.FS.writeFile(`/home/pyodide/${name}.py`, text);
  const page = pyodide.pyimport("page").Page(send);
  let timer = 0;

  /** @param {() => void} work */
  function attempt(work) {
    try {
      work();
    } catch (failure) {
      send("crashed", causeOf(failure));
    }
  }

  /** Requests are heard between the slices of a run. */
  function goOn() {
    if (page.advance()) timer = setTimeout(attempt, 0, goOn);
    else send("ended");
  }

  /** @param {MessageEvent<WorkerRequest>} message */
  self.onmessage = ({ data }) => {
    if (data.kind === "stop") {
      clearTimeout(timer);
      send("stopped");
    } else if (data.kind === "trace") {
      attempt(() => page.trace(data.task, data.file, data.source, data.call));
    } else {
      attempt(() => {
        page.begin(data.task, data.file, data.source, data.calls);
        goOn();
      });
    }
  };
  send("ready");
}

self.onmessage = async ({ data }) => {
  self.onmessage = null;
  if (!isConfined()) return send("forbidden");
  try {
    serve(await startPyodide(data.pyodide), data.modules);
  } catch (failure) {
    send("crashed", causeOf(failure));
  }
};
