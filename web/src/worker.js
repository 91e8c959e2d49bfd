// A web worker. Its first message brings the program and the coaches' weights.

/** @import { Bytes, ToWorker } from "./messages.js" */

import { start } from "./module.js";

/** @type {ReturnType<typeof start> | undefined} */
let started;

/** @param {MessageEvent<{ program: WebAssembly.Module } | { message: ToWorker, bytes?: Bytes }>} event */
async function serve({ data }) {
  if ("program" in data) {
    started = start(data.program);
  } else {
    for (const { bytes } of (await started)?.(data.message, data.bytes) ?? []) {
      postMessage(bytes, { transfer: [bytes.buffer] });
    }
  }
}

// Only an error that is reported reaches the page.
onmessage = (event) => void serve(event).catch(reportError);
