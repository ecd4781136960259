// What is on screen until Go starts.
import { element } from "./dom.js";

const progressBar = element("progress", {});
const progressText = element("span", {}, "Loading Tictac…");

/** @param {number} fraction */
export function showProgress(fraction) {
  progressBar.value = fraction;
}

export function drawPlaceholder() {
  document.getElementById("shell-no-script")?.replaceWith(element("label", { class: "shell-progress" }, progressText, progressBar));
}

/** @returns {EarlyInput} */
export function takeEarlyInput() {
  return { clicks: [], text: "", focus: "" };
}
