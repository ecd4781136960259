// What is on screen until Go starts. It never shows a verdict.
import { element } from "./dom.js";
import { drawBoard, linkedRows } from "./placeholder-board.js";

const STALL_MS = 15000;

const progressBar = element("progress", { value: "0", "aria-label": "Loading" });
const stallNote = element("p", { class: "aside", role: "status" });
let stallTimer = 0;

/** @param {number} fraction */
export function showProgress(fraction) {
  progressBar.value = fraction;
  stallNote.textContent = "";
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => stallNote.append("The download has stalled. Check your connection, or reload."), STALL_MS);
}

function drawField() {
  return element(
    "div",
    { class: "field" },
    element("label", { for: "board-text" }, "Type or paste a board"),
    element("textarea", { id: "board-text", "data-testid": "board-text", rows: "1", placeholder: "XO./.../.OX", spellcheck: "false", autocomplete: "off" }),
  );
}

/**
 * Unseen text in the verdict's and the hints' fonts. Finding a font takes a while,
 * which is better spent during the download than just before the first verdict.
 * @param {Element} stage
 */
function loadFonts(stage) {
  /** @type {(tag: "p" | "span", look: string, content: Node | string) => HTMLElement} */
  const sample = (tag, look, content) => element(tag, { class: `shell-sample ${look}` }, content);
  stage.append(sample("p", "word", "W"), sample("p", "reason", "W"), sample("p", "caption", element("strong", {}, "W")));
  stage.querySelector(".cells div")?.lastElementChild?.append(sample("span", "hint", element("b", {}, "W")));
}

/** @param {URLSearchParams} link */
export function drawPlaceholder(link) {
  const view = link.get("view") || "board";
  document.querySelector(`[data-testid="view-${CSS.escape(view)}"]`)?.setAttribute("aria-current", "page");
  showProgress(progressBar.value);

  let content = element("div", { class: "verdict shell-progress", "data-testid": "loading" }, element("p", { class: "word open" }, "Loading…"), progressBar, stallNote);
  const rows = view === "board" && (link.get("mode") || "edit") === "edit" && linkedRows(link);
  if (rows) {
    const caption = element("p", { class: "caption" }, "Go ahead: your clicks are kept.");
    content = element(
      "div",
      { class: "stage" },
      element("div", { class: "board-side" }, drawBoard(rows), caption),
      element("div", {}, content, drawField()),
    );
    loadFonts(content);
  }
  document.getElementById("shell-no-script")?.replaceWith(content);
}
