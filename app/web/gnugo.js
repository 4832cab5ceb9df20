// Runs gnugo.wasm with just enough of WASI for GTP on standard input and output. It blocks, so it is for a worker.

const BAD_FILE = 8;
const STANDARD_OUTPUT = 1;

/** @param {string} text */
const encode = (text) => new TextEncoder().encode(text);

/**
 * Starts GNU Go, and returns a function from GTP commands to their answers.
 * @param {WebAssembly.Module} module
 * @param {string[]} commandLine The program's name and its options.
 */
export function startGnuGo(module, commandLine) {
  const words = commandLine.map((word) => encode(`${word}\0`));
  let input = encode("");
  let output = "";
  const buffer = () => /** @type {WebAssembly.Memory} */ (exports.memory).buffer;
  const get = (/** @type {number} */ at) => new DataView(buffer()).getUint32(at, true);

  /** @type {(at: number, value: number) => 0} */
  const put = (at, value) => (new DataView(buffer()).setUint32(at, value, true), 0);

  /**
   * A call that reads or writes a list of buffers.
   * @param {(bytes: Uint8Array, file: number) => number} each
   * @returns {(...values: number[]) => number}
   */
  const transfer = (each) => (file, list, count, total) => {
    let sum = 0;
    for (let at = list; at < list + 8 * count; at += 8) sum += each(new Uint8Array(buffer(), get(at), get(at + 4)), file);
    return put(total, sum);
  };

  /** @type {Record<string | symbol, (...values: number[]) => number>} */
  const calls = {
    args_sizes_get: (count, size) => put(count, words.length) + put(size, words.reduce((sum, word) => sum + word.length, 0)),
    args_get(list, at) {
      for (const [index, word] of words.entries()) {
        put(list + 4 * index, at);
        new Uint8Array(buffer()).set(word, at);
        at += word.length;
      }
      return 0;
    },
    environ_sizes_get: (count, size) => put(count, 0) + put(size, 0),
    environ_get: () => 0,
    clock_time_get: (_clock, _precision, at) => (new DataView(buffer()).setBigUint64(at, BigInt(Date.now()) * 1000000n, true), 0),
    fd_read: transfer((bytes) => {
      const taken = input.subarray(0, bytes.length);
      bytes.set(taken);
      input = input.subarray(taken.length);
      return taken.length;
    }),
    fd_write: transfer((bytes, file) => {
      if (file === STANDARD_OUTPUT) output += new TextDecoder().decode(bytes);
      return bytes.length;
    }),
    proc_exit(code) {
      throw new Error(`GNU Go exited with ${code}`);
    },
  };
  const wasi = new Proxy(calls, { get: (known, name) => known[name] ?? (() => BAD_FILE) });
  const { exports } = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi });
  const call = (/** @type {string} */ name) => /** @type {() => void} */ (exports[name])();
  call("_initialize");
  call("start");

  return (/** @type {string} */ command) => {
    input = encode(`${command}\n`);
    output = "";
    call("resume");
    return output.trim();
  };
}
