// Records what the person does before Go starts, for Go to replay.

const LONGEST_PRESS_MS = 2000;

/** @type {number[]} */
const earlyClicks = [];
let press = Promise.resolve();

/**
 * @param {number} cell
 * @returns {number} how many clicks there now are
 */
export function recordClick(cell) {
  return earlyClicks.push(cell);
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
  return {
    clicks: earlyClicks,
    text: document.querySelector("textarea")?.value ?? "",
    focus: document.hasFocus() ? (document.activeElement?.getAttribute("data-testid") ?? "") : "",
  };
}
