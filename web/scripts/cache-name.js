/**
 * How the name of each cache of one copy of the site starts. No address
 * holds a space, so a copy in a sub-folder never shares this prefix.
 * @param {string} scope the copy's folder
 */
export function cachePrefixFor(scope) {
  return `tictac ${scope} `;
}
