// Tells the page that frames this one how tall it is.
import { HEIGHT_QUESTION, HEIGHT_REPORT } from "./frame-messages.js";

/** The size of the window when it last filled the screen. It keeps that size for a moment after leaving. */
let screenSize = "";

function fillsScreen() {
  const size = `${innerWidth} ${innerHeight}`;
  screenSize = document.fullscreenElement || size === screenSize ? size : "";
  return screenSize !== "";
}

function postHeight() {
  // The frame would keep the screen's height, since its content fills whatever it is given.
  if (fillsScreen()) return;
  const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
  // A frame in a closed tab or fold has no height to report.
  if (height === 0) return;
  const report = { subject: HEIGHT_REPORT, height };
  // The forms that Canvas, Moodle and H5P listen for. A height is no secret, so any host may hear.
  for (const message of [report, JSON.stringify(report), { context: "h5p", action: "resize", scrollHeight: height }]) {
    parent.postMessage(message, "*");
  }
}

export function reportHeights() {
  if (parent === window) return;
  // Browsers put off resize observers in a frame that is out of sight.
  postHeight();
  new ResizeObserver(postHeight).observe(document.documentElement);
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.subject === HEIGHT_QUESTION) postHeight();
  });
}
