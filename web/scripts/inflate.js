const GZIP_FIRST_BYTE = 0x1f;

/** A header on the wasm that the service worker has inflated and checked, which can be compiled as it is. */
export const READY_HEADER = "Tictac-Ready";

/**
 * The wasm's bytes from its .gz file, which some servers have inflated already.
 * @param {Response} response
 * @returns {Promise<ReadableStream<Uint8Array<ArrayBuffer>>>}
 */
export async function inflated(response) {
  if (!response.body) throw new Error("the file is empty");
  const [head, whole] = response.body.tee();
  const reader = head.getReader();
  const { value } = await reader.read();
  // A broken download is reported by the other branch.
  reader.cancel().catch(() => {});
  return value?.[0] === GZIP_FIRST_BYTE ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
}
