// The page's Web Workers. They share no memory with it: requests and answers go as JSON.

/**
 * @typedef {object} Waiting
 * @property {(answer: string) => void} resolve
 * @property {(reason: string) => void} reject
 * @property {(progress: string) => void} report
 */

/** @typedef {(key: string | null, share?: number) => void} ShowFetching */

/** A worker that is started when it is first needed, and again after it has died. */
class Helper {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, Waiting>} */
  #waiting = new Map();
  #greeting;
  #showFetching;

  /**
   * @param {object} greeting The first message, which has the module.
   * @param {ShowFetching} showFetching
   */
  constructor(greeting, showFetching) {
    this.#greeting = greeting;
    this.#showFetching = showFetching;
  }

  start() {
    if (this.#worker) return this.#worker;
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = (error) => this.end(error.message);
    worker.onmessage = ({ data }) => {
      if ("crash" in data) return this.end(data.crash);
      if ("fetching" in data) return this.#showFetching(data.fetching, data.share);
      if ("progress" in data) return this.#waiting.get(data.id)?.report(data.progress);
      this.#waiting.get(data.id)?.resolve(data.answer);
      this.#waiting.delete(data.id);
    };
    worker.postMessage(this.#greeting);
    this.#worker = worker;
    return worker;
  }

  /** @param {string} reason */
  end(reason) {
    this.#worker?.terminate();
    this.#worker = null;
    this.#showFetching(null);
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  /**
   * @param {{id: number} & Record<string, unknown>} message
   * @param {(progress: string) => void} report
   * @returns {Promise<string>}
   */
  ask(message, report) {
    return new Promise((resolve, reject) => {
      this.#waiting.set(message.id, { resolve, reject, report });
      this.start().postMessage(message);
    });
  }

  /** @param {object} message */
  tell(message) {
    this.#worker?.postMessage(message);
  }
}

/**
 * The computer's moves have a worker of their own, so that nothing else keeps an opponent waiting.
 * @param {WebAssembly.Module} module
 * @param {number | undefined} gnuGoSize
 * @param {ShowFetching} showFetching
 */
export function openWorkers(module, gnuGoSize, showFetching) {
  const helpers = [0, 1].map(() => new Helper({ module, gnuGoSize }, showFetching));
  const [player, other] = helpers;
  return {
    /** @type {(kind: string, lane: number, id: number, request: string, report: (progress: string) => void) => Promise<string>} */
    ask: (kind, lane, id, request, report) =>
      (kind.endsWith("::Think") ? player : other).ask({ kind, lane, id, request }, report),
    stop: (/** @type {number} */ id) => helpers.forEach((helper) => helper.tell({ stop: id })),
    closeLane: (/** @type {number} */ lane) => helpers.forEach((helper) => helper.tell({ close: lane })),
    /** Has the workers started, so that no first request waits for that. */
    warm: () => helpers.forEach((helper) => helper.start()),
    end: () => helpers.forEach((helper) => helper.end("closed")),
    /** @type {(size: number, playouts: number, seconds: number) => Promise<number[]>} */
    bench: async (...bench) => JSON.parse(await other.ask({ id: 0, bench }, () => {})),
  };
}
