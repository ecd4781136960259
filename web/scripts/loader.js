// Starts the app. It runs in the page's head, so that the download begins at once.
import "go-runtime";
import { setAddress, wantedQuery } from "./address.js";
import { element } from "./dom.js";
import { clickFinished, takeEarlyInput } from "./early-input.js";
import { hideStorage, repairLink } from "./go-app.js";
import { reportHeights } from "./height.js";
import { noticeArea, setUnsaved, showFailure } from "./notices.js";
import { keepOffline } from "./offline.js";
import { linkedRows } from "./placeholder-board.js";
import { drawPlaceholder, showProgress } from "./placeholder.js";
import { canFetch, compileProgram } from "./program.js";
import { keep, recall } from "./storage.js";
import { prepareWorker, startWorker } from "./worker-host.js";

/** Only a hint: Go decides which jobs go to a worker. */
const CELLS_WITHOUT_WORKER = 9;

/** @param {unknown} [cause] */
function showCrash(cause) {
  // If the link itself is to blame, reloading would only stop it again.
  const afresh = element("a", { href: location.href.split(/[?#]/)[0] }, "Start with an empty board");
  showFailure("Tictac has stopped", "Something went wrong inside it. Reloading brings this screen back.", cause, afresh);
}

/** @param {WebAssembly.Module} module */
async function run(module) {
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  await noticeArea;
  await clickFinished();

  repairLink();
  addEventListener("popstate", repairLink);
  // A trap in an event handler ends Go without ending go.run.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) showCrash(error);
  });
  const restoreStorage = hideStorage();

  function afterStart() {
    restoreStorage();
    document.documentElement.dataset.started = "";
    reportHeights();
    if (canFetch) keepOffline().catch((cause) => console.info("Tictac cannot be kept for offline use here:", cause));
  }
  window.tictacHost = {
    takeEarlyInput,
    setAddress,
    wantedQuery,
    setUnsaved,
    recall,
    keep,
    started: () => queueMicrotask(afterStart),
    startWorker: (onMessage, onFailure) => startWorker(module, onMessage, onFailure),
  };
  performance.mark("tictac-go");
  await go.run(instance);
}

function start() {
  const link = new URLSearchParams(location.search);
  document.documentElement.classList.toggle("embed", link.get("embed") === "1");
  if (!canFetch) document.querySelector("link[rel=manifest]")?.remove();
  noticeArea.then(() => drawPlaceholder(link));

  if (typeof WebAssembly !== "object") {
    showFailure("Tictac needs WebAssembly", "This browser lacks it or has it turned off. Turn it on, or use a current Firefox, Chrome, Edge or Safari.");
  } else if (typeof DecompressionStream !== "function") {
    showFailure("This browser is too old for Tictac", "Use a current Firefox, Chrome, Edge or Safari.");
  } else {
    const compiling = compileProgram(showProgress);
    if (canFetch && (linkedRows(link)?.join("").length ?? 0) > CELLS_WITHOUT_WORKER) prepareWorker(compiling);
    compiling.then(
      (module) => run(module).then(showCrash, showCrash),
      (cause) => showFailure("Tictac could not load", "Check your connection, then reload. If that does not help, tell whoever runs this site.", cause),
    );
  }
}

start();
