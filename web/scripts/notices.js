// What the shell tells the person: offline use, updates and failures.
import { causeOf } from "./cause.js";
import { element, whenParsed } from "./dom.js";
import { canFetch } from "./program.js";

const REACH_MS = 15000;

/** Resolves once the page's own markup is all there. */
export const noticeArea = whenParsed("shell-notices");

// Live regions are announced only if they were there before their text.
const offlineNotice = element("p", { class: "shell-offline", role: "status", "data-testid": "offline" });
const updateProblem = element("p", { class: "shell-offline", role: "status", "data-testid": "update-problem" });
const updateNotice = element("div", { class: "shell-update", role: "status", "data-testid": "update" });
noticeArea.then((area) => {
  area.prepend(offlineNotice, updateProblem);
  area.after(updateNotice);
});

/**
 * @param {string} label
 * @param {(event: MouseEvent) => void} action
 */
function actionButton(label, action) {
  const button = element("button", { type: "button", class: "button" }, label);
  button.onclick = action;
  return button;
}

/** Whether a reload would bring the page back, from the server or from the copy kept for offline use. */
async function isPageInReach() {
  if (!canFetch) return true;
  const answer = fetch(location.href, { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(REACH_MS) });
  return answer.then(() => true, () => false);
}

/** With no connection the button stays put: the browser's own error page would leave a frame with no way back. */
export function reloadButton() {
  const note = element("span", { role: "status" });
  const button = actionButton("Reload", async () => {
    note.textContent = "Trying…";
    if (await isPageInReach()) reloadUnasked();
    else note.textContent = "Still no connection.";
  });
  return element("div", { class: "shell-actions" }, button, note);
}

/** @param {string} text */
export function sayOffline(text) {
  offlineNotice.textContent = text;
}

/** @param {string} reason */
export function sayUpdateProblem(reason) {
  updateProblem.textContent = `A new version could not be fetched, because ${reason}.`;
}

let unsaved = "";

/** @param {BeforeUnloadEvent} event */
function askBeforeLeaving(event) {
  event.preventDefault();
}

/** @param {string} description what a reload would discard, such as "the class table"; empty for nothing */
export function setUnsaved(description) {
  unsaved = description;
  // Only while it is needed, since a listener may keep the page out of the browser's cache for Back.
  if (unsaved) addEventListener("beforeunload", askBeforeLeaving);
  else removeEventListener("beforeunload", askBeforeLeaving);
}

/** For when the person has been asked already, or the work is out of reach. */
function reloadUnasked() {
  setUnsaved("");
  location.reload();
}

/**
 * @param {string} text
 * @param {HTMLElement} proceed
 * @returns {HTMLElement} the button that declines
 */
function askAboutUpdate(text, proceed) {
  const later = actionButton("Later", () => updateNotice.replaceChildren());
  const question = element("div", { class: "shell-message shell-actions" }, element("p", {}, text), proceed, later);
  updateNotice.replaceChildren(question);
  return later;
}

function reloadUnlessUnsaved() {
  if (!unsaved) return location.reload();
  const proceed = actionButton("Reload anyway", (event) => {
    // The second half of a double click on Reload may land here, and is no answer.
    if (event.detail <= 1) reloadUnasked();
  });
  askAboutUpdate(`Reloading discards ${unsaved}.`, proceed).focus();
}

export function offerUpdate() {
  updateProblem.textContent = "";
  askAboutUpdate("A new version is ready.", actionButton("Reload", reloadUnlessUnsaved));
}

let hasFailed = false;

/**
 * Puts the page out of use and says why. Only the first failure is shown.
 * @param {string} title
 * @param {string} advice
 * @param {unknown} [cause]
 * @param {...Node} waysOut what to offer beside reloading
 */
export async function showFailure(title, advice, cause, ...waysOut) {
  if (hasFailed) return;
  hasFailed = true;
  const area = await noticeArea;
  const page = document.body.firstElementChild;
  page?.classList.add("shell-dead");
  page?.setAttribute("inert", "");

  const message = element("div", { class: "shell-message shell-failure", role: "alert", "data-testid": "failure" });
  message.append(element("h1", {}, title), element("p", {}, advice));
  if (cause) message.append(element("p", { class: "shell-cause" }, `Cause: ${causeOf(cause)}`));
  message.append(element("div", { class: "shell-actions" }, reloadButton(), ...waysOut));
  area.replaceWith(element("main", {}, message));
}
