// Finds the course platform that runs a SCORM 1.2 package. What is said to it is decided in Go.
import { causeOf } from "./cause.js";

/** @typedef {Record<string, (...args: string[]) => unknown>} Api */

/**
 * A window of another origin throws when it is looked into, but still leads to its parent and its opener.
 * @param {Window} frame
 * @returns {Api | undefined}
 */
function apiOf(frame) {
  try {
    const api = Reflect.get(frame, "API");
    return api?.LMSInitialize ? api : undefined;
  } catch {
    return undefined;
  }
}

/** Looks in this window and those around it, and then in their openers and those around them. */
function findApi() {
  /** @type {Set<Window>} */
  const starts = new Set([window]);
  for (const start of starts) {
    for (let frame = start; frame; frame = frame.parent) {
      const api = apiOf(frame);
      if (api) return api;
      if (frame.opener) starts.add(frame.opener);
      if (frame === frame.parent) break;
    }
  }
  return undefined;
}

/** @returns {PlatformCall | undefined} */
export function findPlatform() {
  const api = findApi();
  if (!api) return undefined;
  return (method, ...args) => {
    try {
      // Some platforms answer with a boolean or a number.
      return { answer: String(api[method](...args) ?? ""), thrown: "" };
    } catch (cause) {
      return { answer: "", thrown: causeOf(cause) || "an error" };
    }
  };
}
