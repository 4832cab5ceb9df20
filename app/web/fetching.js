// Fetching the site's own files, in the page or in a worker.

/**
 * A file of this version of the site.
 * @param {string} path
 */
export async function fetchOwn(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/**
 * Compiles a WebAssembly module while it arrives, whatever type the server gives it.
 * @param {string} path
 * @param {number} size Its size once unpacked.
 * @param {(share: number) => void} report
 */
export async function compile(path, size, report) {
  let received = 0;
  const counter = new TransformStream({
    transform(piece, next) {
      received += piece.length;
      report(received / size);
      next.enqueue(piece);
    },
  });
  const body = (await fetchOwn(path)).body?.pipeThrough(counter);
  return WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
}
