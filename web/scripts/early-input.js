// Records what the person does before Go starts, for Go to replay. The record outlives a reload.
import { keep, recall } from "./storage.js";

const LONGEST_PRESS_MS = 2000;

/** @typedef {{steps: EarlyStep[], tab: string}} EarlyRecord */

/** @type {EarlyRecord} */
const record = history.state?.tictacEarly ?? storedRecord() ?? { steps: [], tab: "" };
/** @type {EarlyStep[]} */
let undone = [];
let press = Promise.resolve();

/** The frames of a page share one storage, and two may have the same address. */
function storageKey() {
  const frame = Array.from({ length: parent.length }, (_, i) => parent[i]).indexOf(window);
  return `tictac.early ${frame} ${location.pathname}${location.search}`;
}

/** @returns {EarlyRecord | undefined} */
function storedRecord() {
  const text = recall("sessionStorage", storageKey());
  return text ? JSON.parse(text) : undefined;
}

/**
 * It takes two places: a sandbox has no storage, and the history forgets at the browser's "no connection" page.
 * @param {EarlyRecord} [kept] nothing, to forget it
 */
function save(kept) {
  keep("sessionStorage", storageKey(), kept ? JSON.stringify(kept) : "");
  try {
    history.replaceState(kept ? { tictacEarly: kept } : null, "");
  } catch {
    // Safari rations this. The next change keeps the whole record again.
  }
}

/** @returns {readonly EarlyStep[]} */
export function earlySteps() {
  return record.steps;
}

/** @param {EarlyStep} step */
export function recordStep(step) {
  if (step.text !== undefined && record.steps.at(-1)?.text !== undefined) record.steps.pop();
  record.steps.push(step);
  undone = [];
  save(record);
}

/** Takes back the last step, if it was on the board. The field has its own undo. */
export function undoStep() {
  if (record.steps.at(-1)?.cell !== undefined) undone.push(...record.steps.splice(-1));
  save(record);
}

export function redoStep() {
  record.steps.push(...undone.splice(-1));
  save(record);
}

/** The data-testid of the tab that was picked in place of the link's own, or else empty. */
export function earlyTab() {
  return record.tab;
}

/** @param {string} tab */
export function recordTab(tab) {
  record.tab = tab;
  save(record);
}

/** A press that Go interrupted by replacing the page would never become a click. */
export function recordPress() {
  press = new Promise((finish) => {
    setTimeout(finish, LONGEST_PRESS_MS);
    for (const end of ["click", "pointercancel"]) addEventListener(end, () => setTimeout(finish), { once: true });
  });
}

export function clickFinished() {
  return press;
}

/** @returns {EarlyInput} */
export function takeEarlyInput() {
  save();
  return {
    steps: record.steps.filter((step) => step.text !== ""),
    focus: document.hasFocus() ? (document.activeElement?.getAttribute("data-testid") ?? "") : "",
  };
}

/** Only the app knows where a tab leads from the board that it now has. */
export function openEarlyTab() {
  const tab = record.tab && document.querySelector(`[data-testid="${CSS.escape(record.tab)}"]`);
  if (tab instanceof HTMLElement) tab.click();
}
