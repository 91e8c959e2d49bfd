// Loads the program, and carries messages in and out of it.

/** @import { Bytes, Reply } from "./messages.js" */

/** @param {string} name A file that `web/build` has packed. */
export async function unpacked(name) {
  const response = await fetch(new URL(`${name.replace("/", ".")}.bin`, import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`${name}: ${response.status}`);
  }
  const body = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

/** @type {(name: string) => Promise<[string, Bytes]>} */
export const fetchAsset = async (name) => [name, new Uint8Array(await (await unpacked(name)).arrayBuffer())];

/**
 * @param {WebAssembly.Module} program
 * @returns {Promise<(message: unknown, bytes?: Bytes) => Reply[]>}
 */
export async function start(program) {
  /** @type {Reply[]} */
  const replies = [];
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  /** @type {(at: number, length: number) => Bytes} */
  const view = (at, length) => new Uint8Array(/** @type {WebAssembly.Memory} */ (exports.memory).buffer, at >>> 0, length);
  const host = {
    /** @type {(json: number, jsonLength: number, bytes: number, length: number) => void} */
    reply(json, jsonLength, bytes, length) {
      /** @type {Reply} */
      const reply = { ...JSON.parse(decoder.decode(view(json, jsonLength))), bytes: view(bytes, length).slice() };
      if (reply.kind === "fault") {
        throw new Error(reply.cause);
      }
      replies.push(reply);
    },
    steady_time: () => performance.now(),
    unix_time: () => Date.now(),
    utc_offset: () => new Date().getTimezoneOffset() * -60_000,
  };
  const { exports } = await WebAssembly.instantiate(program, { host });
  const [inbox, tell] = /** @type {[(n: number) => number, (n: number) => void]} */ ([exports.inbox, exports.tell]);

  return (message, bytes = new Uint8Array()) => {
    // JSON would spell half of a surrogate pair as an escape, which is no text to Rust.
    const json = encoder.encode(JSON.stringify(message, (_, it) => (typeof it === "string" ? it.toWellFormed() : it)));
    const room = view(inbox(json.length + bytes.length), json.length + bytes.length);
    room.set(json);
    room.set(bytes, json.length);
    tell(json.length);
    return replies.splice(0);
  };
}
