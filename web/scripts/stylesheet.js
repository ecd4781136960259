// Makes sure that the whole stylesheet arrived: a browser applies half of one in silence.
import { afresh } from "./afresh.js";
import { element, whenLoaded } from "./dom.js";
import { STALL_MS } from "./placeholder.js";

/** The last rule of shell.css, and so of the stylesheet, sets this property. */
function isWhole() {
  return getComputedStyle(document.documentElement).getPropertyValue("--styles-end") !== "";
}

function pageLoaded() {
  return new Promise((done) => {
    if (document.readyState === "complete") done(undefined);
    else addEventListener("load", done);
  });
}

/**
 * A browser paints nothing while it waits for a stylesheet, not even the news of a stall.
 * @param {HTMLLinkElement} link
 */
async function arrival(link) {
  const stall = setTimeout(() => (link.media = "not all"), STALL_MS);
  await Promise.race([whenLoaded(link), pageLoaded()]);
  clearTimeout(stall);
  link.removeAttribute("media");
}

/** Rejects if the page cannot be styled, even by fetching the stylesheet again. */
export async function requireStyles() {
  const link = document.getElementById("shell-style");
  if (!(link instanceof HTMLLinkElement) || isWhole()) return;
  // Still on its way, unless it has failed already.
  if (!link.sheet) await arrival(link);
  if (isWhole()) return;

  const again = element("link", { rel: "stylesheet", href: afresh(link.href) });
  link.after(again);
  await whenLoaded(again);
  if (!isWhole()) throw new Error(`${link.getAttribute("href")} is missing or cut short`);
}
