// Moodle serves an uploaded site from /pluginfile.php/CONTEXT/mod_resource/content/REVISION/.
import { cachePrefixFor } from "./cache-name.js";

const REVISION = /(?<=\/pluginfile\.php\/[^/]+\/mod_(?:resource|folder|page|scorm|imscp)\/content\/)\d+(?=\/)/;

/** Moodle adds ?embed=1 to a file's address for its own purposes. A snippet of ours never has that alone. */
export function dropMoodleQuery() {
  if (location.pathname.includes("/pluginfile.php/") && location.search === "?embed=1") {
    history.replaceState(history.state, "", location.href.replace("?embed=1", ""));
  }
}

/**
 * Each edit of the resource moves the site to a new folder, which would leave a copy behind.
 * @param {string} scope this copy's folder
 */
export async function dropOtherRevisions(scope) {
  if (!REVISION.test(scope)) return;
  const cacheNames = await caches.keys();
  for (const other of await navigator.serviceWorker.getRegistrations()) {
    if (other.scope === scope || other.scope.replace(REVISION, "") !== scope.replace(REVISION, "")) continue;
    // What has no cache of ours is some other app.
    const own = cacheNames.filter((name) => name.startsWith(cachePrefixFor(other.scope)));
    await Promise.all(own.map((name) => caches.delete(name)));
    if (own.length > 0) await other.unregister();
  }
}
