// Keeps the address bar in step with the app. WebKit refuses more than 100 changes in
// 10 seconds, so past a first burst they are spaced out, and only the latest is made.

const BURST = 50;
const INTERVAL_MS = 250;

/** @type {{query: string, push: boolean} | undefined} */
let pending;
let timer = 0;
let allowance = BURST;
let countedAt = 0;

function takeAllowance() {
  const now = performance.now();
  allowance = Math.min(BURST, allowance + (now - countedAt) / INTERVAL_MS);
  countedAt = now;
  if (allowance < 1) return false;
  allowance--;
  return true;
}

/**
 * Some browsers refuse by throwing and some in silence.
 * @param {{query: string, push: boolean}} change
 * @returns {boolean} whether the address now has the query
 */
function write({ query, push }) {
  const address = new URL(query, location.href).href;
  try {
    history[push ? "pushState" : "replaceState"](null, "", address);
  } catch {
    return false;
  }
  return location.href === address;
}

export function showAddress() {
  clearTimeout(timer);
  if (pending && takeAllowance() && write(pending)) pending = undefined;
  if (pending) timer = setTimeout(showAddress, INTERVAL_MS);
}

/**
 * The change waits for showAddress, or at the latest for the end of the event.
 * @param {string} query
 * @param {boolean} push whether Back should return to the address before
 */
export function setAddress(query, push) {
  showAddress();
  pending = { query, push: push || Boolean(pending?.push) };
  queueMicrotask(showAddress);
}

export function wantedQuery() {
  return pending?.query ?? location.search;
}

// After Back, a change that was still waiting belongs to the screen that was left.
addEventListener("popstate", () => (pending = undefined));
