// What the shell tells the person: offline use, updates and failures.
import { element, whenParsed } from "./dom.js";

/** Resolves once the page's own markup is all there. */
export const noticeArea = whenParsed("shell-notices");

// Live regions are announced only if they were there before their text.
const offlineNotice = element("p", { class: "shell-offline", role: "status", "data-testid": "offline" });
const updateNotice = element("div", { class: "shell-update", role: "status", "data-testid": "update" });
noticeArea.then((area) => {
  area.append(offlineNotice);
  area.after(updateNotice);
});

/**
 * @param {string} label
 * @param {() => void} action
 */
function actionButton(label, action) {
  const button = element("button", { type: "button", class: "button" }, label);
  button.onclick = action;
  return button;
}

function reloadButton() {
  return actionButton("Reload", () => location.reload());
}

/** @param {string} text */
export function sayOffline(text) {
  offlineNotice.textContent = text;
}

export function offerUpdate() {
  const later = actionButton("Later", () => updateNotice.replaceChildren());
  const text = element("p", {}, "A new version is ready.");
  updateNotice.replaceChildren(element("div", { class: "shell-message shell-actions" }, text, reloadButton(), later));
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
  if (cause) message.append(element("p", { class: "shell-cause" }, `Cause: ${cause instanceof Error ? cause.message : cause}`));
  message.append(element("div", { class: "shell-actions" }, reloadButton(), ...waysOut));
  area.replaceWith(element("main", {}, message));
}
