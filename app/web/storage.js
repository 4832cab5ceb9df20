// The user's files in IndexedDB.
//
// The app holds them all in memory, so only one tab may write. The tab that was opened last is the owner. Every write
// checks that in its own transaction, so not even a tab that was asleep can write over the owner's files.

/** @typedef {[path: string, bytes?: Uint8Array, modified?: number]} Row With only a path, it stands for a removal. */

const FILES = "files";
const OWNER = "owner";
const RETRY_MILLISECONDS = 3000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @typedef {object} Listeners
 * @property {() => void} onTakenOver Another tab has become the owner.
 * @property {(isFailing: boolean) => void} onWritten A write has failed, or succeeded.
 */

/**
 * Becomes the owner, and reads every file. It fails if the browser refuses storage.
 * @param {string} name One site's files are apart from those of another on the same host.
 * @param {Listeners} listeners
 */
export async function openStorage(name, { onTakenOver, onWritten }) {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => [FILES, OWNER].forEach((table) => opening.result.createObjectStore(table));
  const database = await answerOf(opening);
  const begin = () => database.transaction([FILES, OWNER], "readwrite", { durability: "strict" });
  const self = crypto.getRandomValues(new Uint32Array(2)).join();

  const first = begin();
  first.objectStore(OWNER).put(self, OWNER);
  /** @type {Row[]} */
  const rows = await answerOf(first.objectStore(FILES).getAll());
  const tabs = new BroadcastChannel(name);
  tabs.onmessage = onTakenOver;
  tabs.postMessage(self);

  /**
   * The changes that are not yet known to be stored. After a failure they are tried again.
   * @type {Map<string, Row>}
   */
  const unsaved = new Map();
  let retry = 0;

  /** @param {Row[]} changes */
  function keep(changes) {
    for (const row of changes) unsaved.set(row[0], row);
    const batch = [...unsaved.values()];
    let transaction;
    try {
      transaction = begin();
    } catch {
      // The browser has closed the database, as it does when the site's data is cleared.
      return onWritten(true);
    }
    const files = transaction.objectStore(FILES);
    const owner = transaction.objectStore(OWNER).get(OWNER);
    owner.onsuccess = () => {
      if (owner.result !== self) return onTakenOver();
      for (const row of batch) void (row[1] ? files.put(row, row[0]) : files.delete(row[0]));
    };
    transaction.onabort = () => {
      onWritten(true);
      clearTimeout(retry);
      retry = setTimeout(() => keep([]), RETRY_MILLISECONDS);
    };
    transaction.oncomplete = () => {
      for (const row of batch) if (unsaved.get(row[0]) === row) unsaved.delete(row[0]);
      onWritten(false);
    };
  }

  return { rows, keep, isSaved: () => unsaved.size === 0 };
}
