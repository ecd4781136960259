// The page's end of offline use and updates. The other end is service-worker.js.
import { offerUpdate, sayOffline } from "./notices.js";

const UPDATE_CHECK_INTERVAL_MS = 60 * 60 * 1000;
const SETTLING_MS = 500;

/** Rejects where the browser allows no service worker; the app works all the same. */
export async function keepOffline() {
  // The first verdict comes first, for the network and for the processor.
  await new Promise((settled) => setTimeout(settled, SETTLING_MS));
  const workers = navigator.serviceWorker;
  const script = new URL("service-worker.js", location.href).href;
  const scope = new URL(".", script).href;

  // A folder can have one service worker. If the host has its own here, that one stays.
  const existing = await workers.getRegistration(scope);
  const incumbent = existing?.active ?? existing?.waiting ?? existing?.installing;
  if (existing?.scope === scope && incumbent && incumbent.scriptURL !== script) {
    sayOffline("Not kept for offline use, because this folder is shared with another app.");
    return;
  }

  const registration = await workers.register(script, { scope, updateViaCache: "none" });
  workers.addEventListener("message", ({ source, data }) => {
    if (source !== registration.active) return;
    sayOffline("Ready to work offline.");
    // A page that bypassed the worker may be newer than it, not older.
    if (source === workers.controller && data.version !== document.documentElement.dataset.version) offerUpdate();
  });
  workers.startMessages();

  const askIfReady = () => registration.active?.postMessage("tictac.ready?");
  workers.addEventListener("controllerchange", askIfReady);
  askIfReady();

  // Browsers look for an update when a page opens, but an installed app stays open for days.
  setInterval(() => registration.update().catch(() => {}), UPDATE_CHECK_INTERVAL_MS);
}
