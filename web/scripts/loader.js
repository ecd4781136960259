// Starts the app. It runs ahead of the page's markup, so that the download begins at once.
import "go-runtime";
import { setAddress, showAddress, wantedQuery } from "./address.js";
import { codeAbsence, loadCode } from "./code-host.js";
import { element } from "./dom.js";
import { clickFinished, openEarlyTab, takeEarlyInput } from "./early-input.js";
import { hideStorage, repairLink } from "./go-app.js";
import { reportHeights } from "./height.js";
import { dropMoodleQuery } from "./moodle.js";
import { noticeArea, setUnsaved, showFailure } from "./notices.js";
import { keepOffline } from "./offline.js";
import { gatherProgram, packagedQuery } from "./package.js";
import { linkedRows } from "./placeholder-board.js";
import { drawPlaceholder, showProgress } from "./placeholder.js";
import { findPlatform } from "./platform.js";
import { toPNG } from "./png.js";
import { canFetch, checkWorkerScript, compileProgram } from "./program.js";
import { keep, recall } from "./storage.js";
import { requireStyles } from "./stylesheet.js";
import "./viewport.js";
import { prepareWorker, startWorker } from "./worker-host.js";

/** Only a hint: Go decides which jobs go to a worker. */
const CELLS_WITHOUT_WORKER = 9;

/** @param {unknown} [cause] */
function showCrash(cause) {
  // If the link itself is to blame, reloading would only stop it again.
  const afresh = element("a", { href: location.href.split(/[?#]/)[0] }, "Start with an empty board");
  const advice = "Something went wrong inside it. Reloading brings this screen back.";
  showFailure("Tictac has stopped", advice, cause, afresh);
}

/** @param {WebAssembly.Module} module */
async function run(module) {
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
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
    openEarlyTab();
    if (canFetch) keepOffline();
  }
  window.tictacHost = {
    takeEarlyInput,
    setAddress,
    showAddress,
    wantedQuery,
    setUnsaved,
    recall,
    keep,
    toPNG,
    packagedQuery,
    gatherProgram,
    findPlatform,
    codeAbsence,
    loadCode,
    started: () => queueMicrotask(afterStart),
    startWorker: (onMessage, onFailure) => startWorker(module, onMessage, onFailure),
  };
  performance.mark("tictac-go");
  await go.run(instance);
}

/** @param {unknown} cause */
function showLoadFailure(cause) {
  const advice = "Check your connection, then reload. If that does not help, tell whoever runs this site.";
  showFailure("Tictac could not load", advice, cause);
}

async function styledPage() {
  await noticeArea;
  try {
    await requireStyles();
  } catch (cause) {
    // Unstyled, the page would push the message out of sight.
    document.getElementById("shell-placeholder")?.replaceChildren();
    throw cause;
  }
}

/**
 * @param {URLSearchParams} link
 * @param {Promise<WebAssembly.Module>} compiling
 */
async function readyWorker(link, compiling) {
  if (!canFetch) return;
  await checkWorkerScript();
  if ((linkedRows(link)?.join("").length ?? 0) > CELLS_WITHOUT_WORKER) prepareWorker(compiling);
}

/** @param {URLSearchParams} link */
function load(link) {
  const compiling = compileProgram(showProgress);
  const loading = Promise.all([compiling, styledPage(), readyWorker(link, compiling)]);
  loading.then(([module]) => run(module).then(showCrash, showCrash), showLoadFailure);
}

/** Go replaces the first element of the body, which must therefore be the placeholder. */
function dropWaitingLine() {
  document.getElementById("shell-wait")?.remove();
  document.body.prepend(document.getElementById("shell-placeholder") ?? "");
}

function start() {
  // Tells rescue.js that this script arrived whole.
  document.documentElement.dataset.loaderRan = "";
  dropMoodleQuery();
  const link = new URLSearchParams(packagedQuery || location.search);
  document.documentElement.classList.toggle("embed", link.get("embed") === "1");
  if (!canFetch) document.querySelector("link[rel=manifest]")?.remove();
  noticeArea.then(() => {
    dropWaitingLine();
    drawPlaceholder(link);
  });

  const useAnother = "use a current Firefox, Chrome, Edge or Safari.";
  if (typeof WebAssembly !== "object") {
    showFailure("Tictac needs WebAssembly", `This browser lacks it or has it turned off. Turn it on, or ${useAnother}`);
  } else if (!("popover" in HTMLElement.prototype)) {
    // The newest thing that Tictac needs; see oldestBrowsers in the site builder.
    showFailure("This browser is too old for Tictac", `Please ${useAnother}`);
  } else {
    load(link);
  }
}

start();
