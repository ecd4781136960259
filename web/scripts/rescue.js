// Fetches the loader again if it did not run. This script is too short to arrive in part.
import { afresh } from "./afresh.js";

const loader = document.getElementById("shell-loader");
if (loader instanceof HTMLScriptElement && !("loaderRan" in document.documentElement.dataset)) {
  document.head.append(Object.assign(document.createElement("script"), { src: afresh(loader.src) }));
}
