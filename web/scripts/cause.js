/**
 * What was thrown, in words.
 * @param {unknown} thrown
 */
export function causeOf(thrown) {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
