// Optional, for a page that embeds Tictac: fits each Tictac frame to its content.
// It heeds only frames that show the copy of Tictac that this script came from.
import { HEIGHT_QUESTION, HEIGHT_REPORT } from "./frame-messages.js";

const TALLEST = 20000;
const home = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const homePages = [home.href, home.href.slice(0, -1), `${home.href}index.html`, `${home.href}tictac.html`];

function ownFrames() {
  return [...document.querySelectorAll("iframe")].filter((frame) => homePages.includes(frame.src.split(/[?#]/)[0]));
}

addEventListener("message", ({ source, origin, data }) => {
  if (data?.subject !== HEIGHT_REPORT || !Number.isFinite(data.height) || data.height <= 0) return;
  // Files and sandboxed frames have the origin "null".
  if (origin !== home.origin && origin !== "null") return;
  const frame = ownFrames().find((own) => own.contentWindow === source);
  if (!frame) return;
  const edges = getComputedStyle(frame).boxSizing === "border-box" ? frame.offsetHeight - frame.clientHeight : 0;
  frame.style.height = `${Math.min(data.height, TALLEST) + edges}px`;
});

// Frames that started before this script have reported to no one.
for (const frame of ownFrames()) frame.contentWindow?.postMessage({ subject: HEIGHT_QUESTION }, "*");
