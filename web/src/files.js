// The player's files in IndexedDB. Each turn of the store is one transaction, which no other tab can
// come between: it takes in what others have written, runs, and writes what it has changed.

/** @import { Bytes, Tell, ToPage } from "./messages.js" */
/** @typedef {{ path: string, stamp: number, bytes: Bytes }} StoredFile */

/** Another copy of the site may lie under another path of this host. */
const NAME = `arcade320 ${new URL(".", location.href).pathname}`;
/** The record whose stamp counts the transactions that wrote. */
const COUNTER = "";

/** The first frame needs none of these. @param {string} path */
const isBulky = (path) => /^(replays|studies)\//.test(path) || path === "history.txt";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openDatabase() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore("files", { keyPath: "path" }).createIndex("stamp", "stamp");
  return result(request);
}

/** Takes a save folder for as long as the tab lives. Returns the numbers of those that it may not touch. */
export async function claimSaveFolder() {
  /** @type {number[]} */
  const busy = [];
  /** @param {number} number */
  const claim = (number) =>
    new Promise((resolve, reject) => {
      const forEver = new Promise(() => {});
      navigator.locks.request(`${NAME} ${number}`, { ifAvailable: true }, (lock) => (resolve(lock), lock && forEver)).catch(reject);
    });
  try {
    while (!(await claim(busy.length + 1))) {
      busy.push(busy.length + 1);
    }
    const held = (await navigator.locks.query()).held ?? [];
    const numbers = held.map((lock) => Number(lock.name?.replace(NAME, "")));
    busy.push(...numbers.filter((number) => number > busy.length + 1));
  } catch {
    // Without HTTPS there are no locks. Tabs then share their saves, and lose nothing else.
  }
  return busy;
}

/** @param {Tell} tell */
export function files(tell) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let database;
  /** What the database has yet to take. Null is a deletion. @type {Map<string, Bytes | null>} */
  const unsaved = new Map();
  let [known, isWaiting, hasTold, last] = [0, false, false, Promise.resolve()];

  /** @type {(store: IDBObjectStore, isFirst: boolean) => Promise<number>} */
  async function takeIn(store, isFirst) {
    /** @type {number} */
    const stamp = (await result(store.get(COUNTER)))?.stamp ?? 0;
    if (stamp !== known) {
      const paths = /** @type {string[]} */ (await result(store.getAllKeys()));
      /** @type {StoredFile[]} */
      const found = await (isFirst
        ? Promise.all(paths.filter((path) => !isBulky(path)).map((path) => result(store.get(path))))
        : result(store.index("stamp").getAll(IDBKeyRange.lowerBound(known, true))));
      tell({ files: [...paths, ...unsaved.keys()] });
      for (const { path, bytes } of found.filter(({ path }) => path !== COUNTER && !unsaved.has(path))) {
        tell({ file: { path } }, bytes);
      }
    }
    return stamp;
  }

  /** @param {ToPage} message */
  async function turn(message) {
    const isFirst = message !== "serve";
    let hasRun = false;
    const run = () => {
      [hasRun, isWaiting] = [true, false];
      tell(message);
    };
    try {
      const transaction = (await (database ??= openDatabase())).transaction("files", "readwrite");
      const store = transaction.objectStore("files");
      let stamp = await takeIn(store, isFirst);
      run();
      const written = new Map(unsaved);
      if (written.size > 0) {
        stamp += 1;
        store.put({ path: COUNTER, stamp });
        written.forEach((bytes, path) => (bytes ? store.put({ path, stamp, bytes }) : store.delete(path)));
      }
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
      });
      written.forEach((bytes, path) => unsaved.get(path) === bytes && unsaved.delete(path));
      known = isFirst ? 0 : stamp;
    } catch (error) {
      if (!(error instanceof DOMException)) {
        throw error;
      }
      // A connection that the browser has closed is opened afresh next time.
      database = undefined;
      if (!hasRun) {
        run();
      }
      if (!hasTold) {
        hasTold = true;
        tell({ unkept: error.name });
      }
    }
  }

  return {
    open: turn,
    serve() {
      if (!isWaiting) {
        isWaiting = true;
        last = last.then(() => turn("serve"));
      }
    },
    /** @type {(path: string, bytes: Bytes | null) => void} */
    change: (path, bytes) => void unsaved.set(path, bytes),
  };
}
