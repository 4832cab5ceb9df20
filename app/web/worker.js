// A Web Worker: the `host` of `worker.rs`.

import { compile } from "./fetching.js";
import { startGnuGo } from "./gnugo.js";
import init, * as app from "./ponnuki.js";

/** @type {Set<number>} */
const running = new Set();
/** @type {Set<number>} */
const stopped = new Set();
/**
 * The end of each lane's last request.
 * @type {Map<number, Promise<unknown>>}
 */
const lanes = new Map();

/** @type {Promise<void>} */
let started;
/** @type {number | undefined} */
let gnuGoSize;
/** @type {WebAssembly.Module | undefined} */
let gnuGo;

/** @param {unknown} reason */
const crash = (reason) => postMessage({ crash: String(reason) });

// Unlike a timer's, a message's turn comes at once, and also in a hidden tab.
const breaths = new MessageChannel();
/** @type {(() => void)[]} */
const breathing = [];
breaths.port1.onmessage = () => breathing.shift()?.();

const host = {
  crash,
  breathe: () => new Promise((resolve) => (breathing.push(() => resolve(null)), breaths.port2.postMessage(null))),
  isStopped: (/** @type {number} */ id) => stopped.has(id),
  report: (/** @type {number} */ id, /** @type {string} */ progress) => postMessage({ id, progress }),
  hasGnuGo: () => gnuGoSize !== undefined,

  /**
   * The search asks for weights deep inside a step, so this blocks, which a worker may.
   * @param {string} path
   */
  fetchWeights(path) {
    postMessage({ fetching: "web-fetching-network" });
    const request = new XMLHttpRequest();
    request.open("GET", new URL(`weights/${path.replace(/\.gz$/, "")}`, import.meta.url), false);
    request.responseType = "arraybuffer";
    request.send();
    postMessage({ fetching: null });
    if (request.status !== 200) throw new Error(`${path}: ${request.status}`);
    return new Uint8Array(request.response);
  },

  async loadGnuGo() {
    if (gnuGo) return;
    const report = (/** @type {number} */ share) => postMessage({ fetching: "web-fetching-gnugo", share });
    report(0);
    // Without the module, starting the engine fails, and the game says so.
    gnuGo = await compile("gnugo.wasm", gnuGoSize ?? 1, report).catch(() => undefined);
    postMessage({ fetching: null });
  },

  /** @param {string[]} words */
  startGnuGo(words) {
    if (!gnuGo) throw new Error("GNU Go has not been fetched");
    return { ask: startGnuGo(gnuGo, words) };
  },
};
Object.assign(globalThis, { host });

/**
 * @param {number} lane
 * @param {() => unknown} work
 */
function inTurn(lane, work) {
  lanes.set(lane, (lanes.get(lane) ?? started).then(work).catch(crash));
}

onmessage = ({ data }) => {
  if (data.module) {
    gnuGoSize = data.gnuGoSize;
    started = init({ module_or_path: data.module }).then((exports) => {
      exports._initialize();
      app.startWorker();
    });
  } else if ("stop" in data) {
    if (running.has(data.stop)) stopped.add(data.stop);
  } else if ("close" in data) {
    inTurn(data.close, () => app.closeLane(data.close));
    lanes.delete(data.close);
  } else if ("bench" in data) {
    const [size, playouts, seconds] = data.bench;
    inTurn(0, () => postMessage({ id: data.id, answer: JSON.stringify([...app.bench(size, playouts, seconds)]) }));
  } else {
    running.add(data.id);
    inTurn(data.lane, async () => {
      const answer = await app.serve(data.kind, data.lane, data.id, data.request);
      running.delete(data.id);
      stopped.delete(data.id);
      postMessage({ id: data.id, answer });
    });
  }
};

// A trap in a later step of a request rejects no promise of ours.
onerror = crash;
onunhandledrejection = (event) => crash(event.reason);
