// Gathers Tictac's own files for a SCORM package. Their names are those in app/internal/scorm/index.html.
import { causeOf } from "./cause.js";
import { inflated } from "./inflate.js";
import { canFetch } from "./program.js";

/** The link that this page was packaged with, or "". */
export const packagedQuery = document.documentElement.dataset.package ?? "";

const loader = /** @type {HTMLScriptElement} */ (document.currentScript);

/** @typedef {{script: BlobPart, style: BlobPart, licences: BlobPart, packed: typeof window.tictacPacked}} Parts */

/** @returns {Parts} */
function partsOfOneFile() {
  /** @param {string} selector */
  const textOf = (selector) => document.querySelector(selector)?.textContent ?? "";
  return { script: loader.text, style: textOf("head > style"), licences: textOf("#licences"), packed: tictacPacked };
}

/**
 * With no connection, the service worker answers.
 * @param {string} address
 */
async function ownFile(address) {
  const response = await fetch(address).catch(() => undefined);
  // Some hosts answer for a missing file with a page.
  if (response?.ok && !response.headers.get("Content-Type")?.includes("html")) return response;
  throw new Error(`${address.split("/").pop()} could not be fetched. Check your connection, reload and try again`);
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** @returns {Promise<Parts>} */
async function partsOfSite() {
  const sheet = /** @type {HTMLLinkElement} */ (document.getElementById("shell-style"));
  const texts = [loader.src, sheet.href, "LICENSES.txt", ASSETS.worker].map(async (at) => (await ownFile(at)).text());
  const [wasm, script, style, licences, worker] = await Promise.all([packedWasm(), ...texts]);
  return { script, style, licences, packed: { worker, wasm } };
}

/** The copy that is kept for offline use is inflated, so every copy is compressed anew. */
async function packedWasm() {
  const wasm = await new Response(await inflated(await ownFile(ASSETS.wasm))).blob();
  if (wasm.size !== ASSETS.wasmSize) throw new Error("the program arrived cut short. Reload and try again");
  return base64(await new Response(wasm.stream().pipeThrough(new CompressionStream("gzip"))).blob());
}

async function parts() {
  if ("oneFile" in document.documentElement.dataset) return partsOfOneFile();
  if (canFetch) return partsOfSite();
  throw new Error(
    "a site that is opened from a folder or in a sandbox may not read its own files. " +
      "Open it from a web server, in a tab of its own, or use the one-file edition",
  );
}

export async function gatherProgram() {
  try {
    const { script, style, licences, packed } = await parts();
    const program = `window.tictacPacked = ${JSON.stringify(packed)};\n`;
    const contents = { "loader.js": script, "style.css": style, "program.js": program, "LICENSES.txt": licences };
    return { files: Object.entries(contents).map(([name, content]) => new File([content], name)), problem: "" };
  } catch (cause) {
    return { files: [], problem: causeOf(cause) };
  }
}
