// What is on screen until Go starts. It never shows a verdict.
import { element } from "./dom.js";
import { earlySteps, earlyTab, recordPress, recordStep, recordTab } from "./early-input.js";
import { reloadButton } from "./notices.js";
import { drawBoard, linkedRows } from "./placeholder-board.js";

const STALL_MS = 15000;

const progressBar = element("progress", { value: "0", "aria-label": "Loading" });
const stallNote = element("div", { class: "shell-actions", role: "status" });
let stallTimer = 0;

function showStall() {
  const advice = element("p", { class: "aside" }, "The download has stalled. Check your connection.");
  stallNote.append(advice, reloadButton());
}

/** @param {number} fraction */
export function showProgress(fraction) {
  progressBar.value = fraction;
  stallNote.replaceChildren();
  clearTimeout(stallTimer);
  stallTimer = setTimeout(showStall, STALL_MS);
}

function drawField() {
  const field = element("textarea", {
    id: "board-text",
    "data-testid": "board-text",
    rows: "1",
    placeholder: "XO./.../.OX",
    spellcheck: "false",
    autocomplete: "off",
  });
  field.value = earlySteps().findLast((step) => step.text !== undefined)?.text ?? "";
  field.oninput = () => recordStep({ text: field.value });
  return element("div", { class: "field" }, element("label", { for: "board-text" }, "Type or paste a board"), field);
}

/**
 * Unseen text in the verdict's and the hints' fonts. Finding a font takes a while,
 * which is better spent during the download than just before the first verdict.
 * @param {Element} stage
 */
function loadFonts(stage) {
  /** @type {(tag: "p" | "span", look: string, content: Node | string) => HTMLElement} */
  const sample = (tag, look, content) => element(tag, { class: `shell-sample ${look}` }, content);
  const caption = sample("p", "caption", element("strong", {}, "W"));
  stage.append(sample("p", "word", "W"), sample("p", "reason", "W"), caption);
  stage.querySelector(".cells div")?.lastElementChild?.append(sample("span", "hint", element("b", {}, "W")));
}

function drawProgress() {
  const word = element("p", { class: "word open" }, "Loading…");
  return element("div", { class: "verdict shell-progress", "data-testid": "loading" }, word, progressBar, stallNote);
}

/** @param {string[]} rows */
function drawStage(rows) {
  const caption = element("p", { class: "caption" }, "Go ahead: your clicks are kept.");
  const stage = element(
    "div",
    { class: "stage" },
    element("div", { class: "board-side" }, drawBoard(rows), caption),
    element("div", {}, drawProgress(), drawField()),
  );
  loadFonts(stage);
  const look = document.documentElement.classList.contains("embed") ? "unseen" : "tagline";
  return element("div", {}, element("p", { class: look }, "See who wins any tic-tac-toe board, and why"), stage);
}

/** @param {MouseEvent} click */
function opensElsewhere(click) {
  return click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;
}

/** @param {URLSearchParams} link */
export function drawPlaceholder(link) {
  const linkedTab = `view-${link.get("view") || (link.get("mode") === "quiz" ? "exercises" : "board")}`;
  const rows = linkedTab === "view-board" && (link.get("mode") || "edit") === "edit" && linkedRows(link);
  const tabs = [...document.querySelectorAll("a")].filter((anchor) => anchor.dataset.testid?.startsWith("view-"));
  let shown = document.getElementById("shell-no-script");

  function draw() {
    const content = rows && !earlyTab() ? drawStage(rows) : drawProgress();
    shown?.replaceWith(content);
    shown = content;
    for (const tab of tabs) {
      if (tab.dataset.testid === (earlyTab() || linkedTab)) tab.setAttribute("aria-current", "page");
      else tab.removeAttribute("aria-current");
    }
  }

  // Following a tab's link would start the download again, and lose the board.
  for (const tab of tabs) {
    tab.onclick = (click) => {
      if (opensElsewhere(click)) return;
      click.preventDefault();
      recordTab(tab.dataset.testid === linkedTab ? "" : (tab.dataset.testid ?? ""));
      draw();
    };
  }
  document.getElementById("shell-placeholder")?.addEventListener("pointerdown", recordPress);
  showProgress(progressBar.value);
  draw();
}
