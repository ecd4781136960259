// The page's end of offline use and updates. The other end is service-worker.js.
import { causeOf } from "./cause.js";
import { dropOtherRevisions } from "./moodle.js";
import { offerUpdate, sayOffline, sayUpdateProblem } from "./notices.js";

const UPDATE_CHECK_INTERVAL_MS = 60 * 60 * 1000;
const SETTLING_MS = 500;

/** Whether the Code view has been used, so that its files are to be kept too. */
let withCode = false;
let askIfReady = () => {};

/** @param {string} reason */
function sayNotKept(reason) {
  sayOffline(`Not kept for offline use, because ${reason}.`);
}

/** @param {string} script */
async function register(script) {
  const scope = new URL(".", script).href;
  // A folder can have one service worker. If the host has its own here, that one stays.
  const existing = await navigator.serviceWorker.getRegistration(scope);
  const incumbent = existing?.active ?? existing?.waiting ?? existing?.installing;
  if (existing?.scope === scope && incumbent && incumbent.scriptURL !== script) {
    throw new Error("this folder is shared with another app");
  }
  try {
    return await navigator.serviceWorker.register(script, { scope, updateViaCache: "none" });
  } catch (cause) {
    console.info(cause);
    throw new Error("service-worker.js is missing, or the browser refused it", { cause });
  }
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {MessageEvent<OfflineReport>} message
 */
function hear(registration, { source, data }) {
  if (data?.scope !== registration.scope) return;
  if (data.problem) {
    if (registration.active && source !== registration.active) sayUpdateProblem(data.problem);
    else sayNotKept(data.problem);
    return;
  }
  if (data.withCode || !withCode) sayOffline("Ready to work offline.");
  // A page that bypassed the worker may be newer than it, not older.
  const isOutdated = data.version !== document.documentElement.dataset.version;
  if (isOutdated && source === navigator.serviceWorker.controller) offerUpdate();
  dropOtherRevisions(registration.scope).catch(console.info);
}

async function install() {
  const workers = navigator.serviceWorker;
  if (!workers) throw new Error(isSecureContext ? "this browser does not allow it" : "that needs HTTPS");
  const registration = await register(new URL("service-worker.js", location.href).href);
  workers.addEventListener("message", (message) => hear(registration, message));
  workers.startMessages();

  askIfReady = () => registration.active?.postMessage(withCode ? "tictac.ready-with-code?" : "tictac.ready?");
  workers.addEventListener("controllerchange", askIfReady);
  askIfReady();

  // Browsers look for an update when a page opens, but an installed app stays open for days.
  setInterval(() => registration.update().catch(() => {}), UPDATE_CHECK_INTERVAL_MS);
}

/** Has the editor and Python kept too, now that the page has fetched them. */
export function keepCodeOffline() {
  withCode = true;
  askIfReady();
}

/** Says at the foot of the page how it went. The app works either way. */
export function keepOffline() {
  // The first verdict comes first, for the network and for the processor.
  setTimeout(() => install().catch((cause) => sayNotKept(causeOf(cause))), SETTLING_MS);
}
