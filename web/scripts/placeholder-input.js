// Clicks and keys on the board that is drawn before Go starts. The keys are those of the app's board.
import { element } from "./dom.js";
import { earlySteps, recordStep, redoStep, undoStep } from "./early-input.js";

/** @type {Record<string, string | undefined>} */
const KEY_MARKS = { x: "X", o: "O", ".": ".", delete: ".", backspace: "." };

/** @type {Record<string, [number, number] | undefined>} */
const KEY_STEPS = {
  arrowleft: [0, -1],
  arrowright: [0, 1],
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  home: [0, -Infinity],
  end: [0, Infinity],
};

/**
 * @param {number} value
 * @param {number} count
 */
function within(value, count) {
  return Math.min(Math.max(value, 0), count - 1);
}

/**
 * @param {EarlyStep} step
 * @param {number} index among the steps on the board
 */
function describe({ mark }, index) {
  if (!mark) return `${index + 1}`;
  return `${index + 1}: ${mark === "." ? "empty" : mark}`;
}

/**
 * Numbers the steps that wait on each cell.
 * @param {HTMLElement[]} cells
 */
function showSteps(cells) {
  const steps = earlySteps().filter((step) => step.cell !== undefined);
  cells.forEach((button, cell) => {
    const waiting = steps.flatMap((step, i) => (step.cell === cell ? [describe(step, i)] : [])).join(", ");
    const name = (button.dataset.name ??= button.getAttribute("aria-label") ?? "");
    button.setAttribute("aria-label", waiting ? `${name}, step ${waiting}` : name);
    button.querySelector(".shell-click")?.remove();
    if (waiting) button.append(element("span", { class: "shell-click" }, waiting));
  });
}

/**
 * @param {KeyboardEvent} press
 * @param {HTMLElement[]} cells
 * @param {number} width
 * @returns {boolean} whether the key is one of the board's
 */
function obeyKey(press, cells, width) {
  const key = press.key.toLowerCase();
  if (press.ctrlKey || press.metaKey) {
    if (key === "y" || (key === "z" && press.shiftKey)) redoStep();
    else if (key === "z") undoStep();
    return key === "y" || key === "z";
  }
  const cell = cells.findIndex((button) => button === press.target);
  const mark = KEY_MARKS[key], step = KEY_STEPS[key];
  if (press.altKey || !(mark || step)) return false;
  if (mark) recordStep({ cell, mark });
  if (step) {
    const row = within(Math.floor(cell / width) + step[0], cells.length / width);
    cells[row * width + within((cell % width) + step[1], width)].focus();
  }
  return true;
}

/**
 * @param {HTMLElement} grid
 * @param {number} width in cells
 */
export function takeInput(grid, width) {
  const cells = [...grid.querySelectorAll("button")];
  cells.forEach((button, cell) => {
    button.onclick = () => {
      // Safari does not focus a button that is clicked.
      button.focus();
      recordStep({ cell });
      showSteps(cells);
    };
  });
  grid.onkeydown = (press) => {
    if (!obeyKey(press, cells, width)) return;
    press.preventDefault();
    showSteps(cells);
  };
  showSteps(cells);
}
