// Fetches the Code view's script when that view is first used. The rest is in code/main.js.
import { afresh } from "./afresh.js";
import { keepCodeOffline } from "./offline.js";
import { canFetch, isOneFile, runScript } from "./program.js";

/** @returns {CodeAbsence} */
export function codeAbsence() {
  if (isOneFile) return "one-file";
  if (!ASSETS.code) return "not-built";
  return canFetch ? "" : "no-fetch";
}

/** @param {PythonListener} listener */
export async function loadCode(listener) {
  const script = ASSETS.code ?? "";
  if (!window.tictacCode) await runScript(script);
  if (!window.tictacCode) await runScript(afresh(script));
  if (!window.tictacCode) listener.stage("failed", 0, "the editor did not download");
  else if (await window.tictacCode.download(listener)) keepCodeOffline();
}
