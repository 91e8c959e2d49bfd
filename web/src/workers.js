// The web workers: one for each that the app names, and a few that wait to be used again.

/** @import { Bytes, Tell } from "./messages.js" */
/** @typedef {{ program: WebAssembly.Module, weights: [string, Bytes][] }} Kit */
/** @typedef {{ id: number, bytes: Bytes }} Ask */
/** @typedef {{ thread?: Worker, asks: Ask[], open?: number, doom?: number }} Lane */

import { fetchAsset, unpacked } from "./module.js";

const WEIGHTS = ["gomoku.net", "tetris.net", "tetris-classic.net"];
const MOST_IDLE = 3;
/** A cancelled answer is waited for this long, since a new worker would cost about as much. */
const GRACE = 60;

/** @returns {Promise<Kit>} */
export async function fetchKit() {
  const [program, ...weights] = await Promise.all([WebAssembly.compileStreaming(unpacked("worker.wasm")), ...WEIGHTS.map(fetchAsset)]);
  return { program, weights };
}

/** @param {Kit} kit */
export function spawn({ program, weights }) {
  const thread = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  thread.postMessage({ program });
  weights.forEach(([name, bytes]) => thread.postMessage({ message: { asset: name }, bytes }));
  return thread;
}

/**
 * @param {Tell} tell
 * @param {(cause: unknown) => void} fail
 */
export function workers(tell, fail) {
  /** @type {Map<number, Lane>} */
  const lanes = new Map();
  /** @type {Worker[]} */
  const idle = [];
  /** @type {Kit | undefined} */
  let kit;

  /** @param {Lane} lane */
  function next(lane) {
    const ask = kit && lane.open === undefined && lane.asks.shift();
    if (!ask || !kit) {
      return;
    }
    lane.open = ask.id;
    lane.thread ??= idle.pop() ?? spawn(kit);
    lane.thread.onerror = (event) => fail(event.message);
    lane.thread.onmessage = (/** @type {MessageEvent<Bytes>} */ { data }) => {
      clearTimeout(lane.doom);
      lane.open = undefined;
      tell("answer", data);
      next(lane);
    };
    lane.thread.postMessage({ message: "ask", bytes: ask.bytes });
  }

  /** @param {Lane} lane */
  function interrupt(lane) {
    clearTimeout(lane.doom);
    lane.thread?.terminate();
    lane.thread = lane.open = undefined;
    next(lane);
  }

  return {
    async begin() {
      kit = await fetchKit();
      lanes.forEach(next);
      idle.push(spawn(kit));
    },
    /** @type {(worker: number, ask: Ask) => void} */
    ask(worker, ask) {
      const lane = lanes.get(worker) ?? { asks: [] };
      lanes.set(worker, lane);
      lane.asks.push(ask);
      next(lane);
    },
    /** @param {number} id */
    cancel(id) {
      for (const lane of lanes.values()) {
        lane.asks = lane.asks.filter((ask) => ask.id !== id);
        if (lane.open === id) {
          lane.doom = setTimeout(() => interrupt(lane), GRACE);
        }
      }
    },
    /** @param {number} worker */
    dismiss(worker) {
      const lane = lanes.get(worker);
      lanes.delete(worker);
      if (lane?.thread && lane.open === undefined && idle.length < MOST_IDLE) {
        lane.thread.postMessage({ message: "forget" });
        idle.push(lane.thread);
      } else if (lane) {
        lane.asks = [];
        interrupt(lane);
      }
    },
  };
}
