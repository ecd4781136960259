// Keeps go-app's start-up from tripping over the page that it finds itself in.

/** go-app panics on a fragment such as #50%, where % starts no escape. */
export function repairLink() {
  const hash = location.hash.replace(/%(?![0-9a-f]{2})/gi, "%25");
  if (hash !== location.hash) history.replaceState(history.state, "", hash);
}

/**
 * As it starts, go-app deletes keys of localStorage that look like its own, and
 * panics in a sandbox, which has no storage. Until then it sees an empty store.
 * @returns {() => void} puts the real one back
 */
export function hideStorage() {
  const real = Object.getOwnPropertyDescriptor(window, "localStorage");
  Object.defineProperty(window, "localStorage", { value: { length: 0 }, configurable: true });
  return () => {
    if (real) Object.defineProperty(window, "localStorage", real);
  };
}
