/**
 * An address for a file that no cache has seen. A file that was fetched while it was being
 * uploaded stays cut short in the browser's cache, and Reload fetches only the page again.
 * @param {string} address
 */
export function afresh(address) {
  return `${address}?afresh=${Date.now()}`;
}
