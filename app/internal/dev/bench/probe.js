// Runs in each page that the benchmark opens, ahead of the page's own scripts.
// It takes the times inside the page, so they leave out the benchmark's own delays.

/** When each thing first happened, in milliseconds from the start of the navigation. */
const firstSeen = new Map();
let longestStall = 0;

/** @param {string} testID */
const hook = (testID) => /** @type {HTMLElement | null} */ (document.querySelector(`[data-testid="${testID}"]`));

/**
 * Resolves with the time at which a condition holds and the page is laid out.
 * @param {() => unknown} condition
 * @returns {Promise<number>}
 */
function when(condition) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      if (!condition()) return;
      observer.disconnect();
      document.body.getBoundingClientRect();
      resolve(performance.now());
    }
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    look();
  });
}

/**
 * How long an action takes to change what is shown.
 * @param {() => void} action
 * @param {() => unknown} shown
 */
async function timeChange(action, shown) {
  await new Promise((rested) => setTimeout(rested, 100));
  const before = shown();
  const start = performance.now();
  action();
  return (await when(() => shown() && shown() !== before)) - start;
}

const boardsShown = () =>
  Array.from(document.querySelectorAll("[data-board]"), (item) => item.getAttribute("data-board")).join();
const lastTile = () => document.querySelector("[data-board]:nth-child(96)");
const stepDrawn = () => document.querySelector("[data-moment]")?.getAttribute("data-moment");

firstSeen.set("verdict", when(() => hook("verdict")?.textContent));
firstSeen.set("gallery", when(() => /FIRST|SECOND|DRAW/.test(lastTile()?.textContent ?? "")));
firstSeen.set("length", when(() => /wins in \d/.test(hook("reason")?.textContent ?? "")));
firstSeen.set("searched", when(() => hook("search")?.dataset.nodes));
firstSeen.set("offline", when(() => hook("offline")?.textContent));

when(() => document.documentElement?.hasAttribute("data-started")).then((started) => {
  let lastBeat = started;
  setInterval(() => {
    longestStall = Math.max(longestStall, performance.now() - lastBeat);
    lastBeat = performance.now();
  }, 5);
});

Object.assign(window, {
  probe: {
    /** @param {string} what */
    async arrival(what) {
      const at = await firstSeen.get(what);
      const downloads = /** @type {PerformanceResourceTiming[]} */ (
        ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
      );
      // The beat that follows shows how long the last drawing held the thread.
      await new Promise((drawn) => setTimeout(drawn, 50));
      return {
        at,
        sinceGo: at - performance.getEntriesByName("tictac-go")[0].startTime,
        bytes: downloads.reduce((sum, entry) => sum + (entry.startTime < at ? entry.transferSize : 0), 0),
        longestStall,
        verdict: hook("verdict")?.textContent ?? "",
      };
    },

    /** @param {number} cell */
    click(cell) {
      const button = () => hook(`cell-${cell}`);
      return timeChange(() => button()?.click(), () => hook("verdict")?.textContent && button()?.dataset.mark);
    },

    /** Plays the middle one of the empty cells, and times the computer's reply. */
    async move() {
      const status = () => hook("play-status")?.textContent ?? "";
      const empty = () => document.querySelectorAll('.cell[data-mark="."]');
      await when(() => status().includes("Your move"));
      const before = empty();
      const cell = /** @type {HTMLElement} */ (before[before.length >> 1]);
      const took = await timeChange(() => cell.click(), () => empty().length === before.length - 2);
      return { took, guess: status().includes("guess") };
    },

    openGallery() {
      const tab = /** @type {HTMLElement} */ (document.querySelector('nav a[href*="view=gallery"]'));
      return timeChange(() => tab.click(), boardsShown);
    },

    stepOn: () => timeChange(() => dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" })), stepDrawn),

    /** @param {number} step */
    jumpTo: (step) =>
      timeChange(() => {
        const slider = /** @type {HTMLInputElement} */ (hook("walk-slider"));
        slider.valueAsNumber = step;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
      }, stepDrawn),

    /**
     * Types a number into a field, and times it until a result names that number.
     * @param {string} field
     * @param {string} number
     * @param {string} result
     */
    async enter(field, number, result) {
      await when(() => hook(result));
      const input = /** @type {HTMLInputElement} */ (hook(field));
      const type = () => {
        longestStall = 0;
        input.value = number;
        input.dispatchEvent(new Event("change", { bubbles: true }));
      };
      const took = await timeChange(type, () => hook(result)?.textContent?.includes(number));
      await new Promise((drawn) => setTimeout(drawn, 50));
      return { took, longestStall };
    },

    /** @param {string} answers */
    async mark(answers) {
      const picker = /** @type {HTMLInputElement} */ (hook("list-file"));
      const chosen = new DataTransfer();
      chosen.items.add(new File([answers], "answers.txt"));
      picker.files = chosen.files;
      const choose = () => picker.dispatchEvent(new Event("change", { bubbles: true }));
      return { took: await timeChange(choose, () => hook("report")), bug: hook("bug")?.textContent ?? "" };
    },

    /** @param {string} source a wrong program */
    async runCode(source) {
      const picker = /** @type {HTMLInputElement} */ (hook("code-file"));
      const chosen = new DataTransfer();
      chosen.items.add(new File([source], "wrong.py"));
      picker.files = chosen.files;
      const opened = performance.now();
      picker.dispatchEvent(new Event("change", { bubbles: true }));
      const start = (await when(() => hook("code-status")?.dataset.python === "ready")) - opened;
      longestStall = 0;
      const failure = await timeChange(() => hook("run")?.click(), () => hook("report")?.dataset.board);
      const shown = performance.now();
      const trace = (await when(() => hook("call-node"))) - shown;
      return { start, failure, trace, stall: longestStall };
    },

    /** @param {string} key */
    sort: (key) =>
      timeChange(() => {
        const list = /** @type {HTMLSelectElement} */ (hook("sort-menu"));
        list.value = key;
        list.dispatchEvent(new Event("change", { bubbles: true }));
      }, boardsShown),
  },
});
