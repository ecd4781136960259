// Makes sure that the whole stylesheet arrived: a browser applies half of one in silence.
import { afresh } from "./afresh.js";
import { element, whenLoaded } from "./dom.js";

/** The last rule of shell.css, and so of the stylesheet, sets this property. */
function isWhole() {
  return getComputedStyle(document.documentElement).getPropertyValue("--styles-end") !== "";
}

/** Rejects if the page cannot be styled, even by fetching the stylesheet again. */
export async function requireStyles() {
  const link = document.getElementById("shell-style");
  if (!(link instanceof HTMLLinkElement) || isWhole()) return;
  const again = element("link", { rel: "stylesheet", href: afresh(link.href) });
  link.after(again);
  await whenLoaded(again);
  if (!isWhole()) throw new Error(`${link.getAttribute("href")} is missing or cut short`);
}
