// Web storage for Go, which cannot catch what a sandbox throws at the mere mention of it.

/** @typedef {"localStorage" | "sessionStorage"} StorageName */

/** @param {StorageName} name */
function reach(name) {
  try {
    return window[name];
  } catch {
    return undefined;
  }
}

// Taken now, because localStorage is hidden while go-app starts.
const storages = { localStorage: reach("localStorage"), sessionStorage: reach("sessionStorage") };

/**
 * @param {StorageName} name
 * @param {string} key
 */
export function recall(name, key) {
  return storages[name]?.getItem(key) ?? "";
}

/**
 * @param {StorageName} name
 * @param {string} key
 * @param {string} text "" removes the key
 * @returns {boolean} whether the browser allowed it
 */
export function keep(name, key, text) {
  try {
    if (text) storages[name]?.setItem(key, text);
    else storages[name]?.removeItem(key);
    return Boolean(storages[name]);
  } catch {
    return false;
  }
}
