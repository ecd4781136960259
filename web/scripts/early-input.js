// Records what the person does before Go starts, for Go to replay. The record is kept
// with the page's entry in the history, so it outlives a reload and needs no storage.

const LONGEST_PRESS_MS = 2000;

/** @type {{steps: EarlyStep[], tab: string}} */
const record = history.state?.tictacEarly ?? { steps: [], tab: "" };
let press = Promise.resolve();

/** @param {unknown} state */
function keep(state) {
  try {
    history.replaceState(state, "");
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
  keep({ tictacEarly: record });
}

/** The data-testid of the tab that was picked in place of the link's own, or else empty. */
export function earlyTab() {
  return record.tab;
}

/** @param {string} tab */
export function recordTab(tab) {
  record.tab = tab;
  keep({ tictacEarly: record });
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
  if (history.state?.tictacEarly) keep(null);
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
