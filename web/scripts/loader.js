// Starts the app. It runs in the page's head, so that the download begins at once.
import { hideStorage, repairLink } from "./go-app.js";
import { reportHeights } from "./height.js";
import { noticeArea, showFailure } from "./notices.js";
import { keepOffline } from "./offline.js";
import { drawPlaceholder, showProgress, takeEarlyInput } from "./placeholder.js";
import { canFetch, compileProgram } from "./program.js";
import { startWorker } from "./worker-host.js";

/** @param {unknown} [cause] */
function showCrash(cause) {
  showFailure("Tictac has stopped", "Something went wrong inside it. Your board is in the page's address, so reloading brings it back.", cause);
}

/** @param {WebAssembly.Module} module */
async function run(module) {
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  await noticeArea;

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
    started: () => queueMicrotask(afterStart),
    startWorker: (onMessage, onFailure) => startWorker(module, onMessage, onFailure),
  };
  performance.mark("tictac-go");
  await go.run(instance);
}

function start() {
  document.documentElement.classList.toggle("embed", new URLSearchParams(location.search).get("embed") === "1");
  if (!canFetch) document.querySelector("link[rel=manifest]")?.remove();
  noticeArea.then(drawPlaceholder);

  if (typeof WebAssembly !== "object") {
    showFailure("Tictac needs WebAssembly", "This browser lacks it or has it turned off. Turn it on, or use a current Firefox, Chrome, Edge or Safari.");
  } else if (typeof DecompressionStream !== "function") {
    showFailure("This browser is too old for Tictac", "Use a current Firefox, Chrome, Edge or Safari.");
  } else {
    compileProgram(showProgress).then(
      (module) => run(module).then(showCrash, showCrash),
      (cause) => showFailure("Tictac could not load", "Check your connection, then reload. If that does not help, tell whoever runs this site.", cause),
    );
  }
}

start();
