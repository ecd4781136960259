// Fetches Pyodide's files. The page does it, since the sandbox can reach nothing.
import { inflated } from "../inflate.js";

/**
 * @param {{name: string, size: number}} file
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} onProgress
 */
async function fetchWhole({ name, size }, cache, onProgress) {
  const response = await fetch(name, { cache });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  const reader = (await inflated(response)).getReader();
  const chunks = [];
  let received = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    onProgress((received += next.value.length));
  }
  if (received !== size) throw new Error(`${name} is cut short`);
  return new Blob(chunks).arrayBuffer();
}

/**
 * Tries each file twice, the second time past the browser's cache, which may hold a broken copy.
 * @param {(percent: number) => void} onProgress
 * @returns {Promise<Record<string, ArrayBuffer>>} by Pyodide's own names
 */
export async function fetchPyodide(onProgress) {
  const files = Object.entries(PYODIDE);
  const total = files.reduce((sum, [, file]) => sum + file.size, 0);
  const received = files.map(() => 0);
  let shown = 0;
  const fetching = files.map(async ([ownName, file], i) => {
    /** @param {number} bytes */
    function count(bytes) {
      received[i] = bytes;
      const percent = Math.floor((100 * received.reduce((sum, part) => sum + part)) / total);
      if (percent >= shown + 5) onProgress((shown = percent));
    }
    return [ownName, await fetchWhole(file, "default", count).catch(() => fetchWhole(file, "reload", count))];
  });
  const outcomes = await Promise.allSettled(fetching); // so that no progress follows a failure
  return Object.fromEntries(outcomes.map((outcome) => {
    if (outcome.status === "rejected") throw outcome.reason;
    return outcome.value;
  }));
}
