// Starts the program, and does what it asks. All that decides anything is in `src/web/`.

/** @import { Reply, Tell } from "./messages.js" */

import { message, picker } from "./elements.js";
import { claimSaveFolder, files } from "./files.js";
import { listen } from "./input.js";
import { fetchAsset, start, unpacked } from "./module.js";
import { screen } from "./screen.js";
import { speaker } from "./sound.js";
import { workers } from "./workers.js";

/** What is said when the program cannot speak for itself: that it cannot run here, and that it has stopped. */
const WORDS = {
  en: ["arcade320 needs WebAssembly, which this browser lacks or has turned off. A current Chrome, Firefox or Safari has it.", "arcade320 has stopped. Your games are saved: reload the page to go on."],
  zh: ["arcade320 需要 WebAssembly，而这个浏览器不支持或已将其关闭。请使用新版 Chrome、Firefox 或 Safari。", "arcade320 已停止。对局已保存，重新加载页面即可继续。"],
  vi: ["arcade320 cần WebAssembly, mà trình duyệt này không có hoặc đã tắt. Hãy dùng Chrome, Firefox hoặc Safari bản mới.", "arcade320 đã dừng. Các ván đã được lưu: hãy tải lại trang để chơi tiếp."],
};
const [CANNOT_RUN, STOPPED] = Object.entries(WORDS).find(([language]) => navigator.language.startsWith(language))?.[1] ?? WORDS.en;
/** A wait this short is left to the next animation frame. */
const FRAME = 17;
const PUZZLES = ["puzzles/mines.txt", "puzzles/tetris.txt", "puzzles/gomoku.txt"];

/** @param {unknown} cause */
function fail(cause) {
  if (message.hidden) {
    const cannotRun = typeof WebAssembly === "undefined" || cause instanceof WebAssembly.CompileError;
    [message.hidden, message.textContent] = [false, cannotRun ? `${CANNOT_RUN}` : `${STOPPED} (${String(cause)})`];
  }
}

/** @type {(name: string, bytes: BlobPart) => void} */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function main() {
  const [program, busy] = await Promise.all([WebAssembly.compileStreaming(unpacked("page.wasm")), claimSaveFolder()]);
  const send = await start(program);
  let [timer, request] = [0, 0];

  /** @type {Tell} */
  const tell = (said, bytes) => {
    try {
      const replies = message.hidden ? send(said, bytes) : [];
      replies.forEach(act);
      return replies;
    } catch (error) {
      fail(error);
      return [];
    }
  };
  const [display, store, threads, sound] = [screen(tell), files(tell), workers(tell, fail), speaker(tell)];

  /** A hidden tab gets no animation frames, and so rests. @param {number | null} after */
  function wake(after) {
    clearTimeout(timer);
    if (after !== null && after > FRAME) {
      timer = setTimeout(() => wake(0), after - FRAME / 2);
    } else if (after !== null) {
      request ||= requestAnimationFrame(() => {
        request = 0;
        tell("frame");
      });
    }
  }

  /** @param {() => Promise<unknown>} use */
  const withClipboard = (use) => void Promise.resolve().then(use).catch((/** @type {Error} */ error) => tell({ noClipboard: error.name }));

  /** @param {Reply} reply */
  function act(reply) {
    switch (reply.kind) {
      case "picture": return display.show(reply.bytes);
      case "deck": return display.surround(reply.deck);
      case "lens": return display.magnify(reply);
      case "fill": return display.fill(reply.isOn);
      case "wake": return wake(reply.after);
      case "store": return store.serve();
      case "put": return store.change(reply.path, reply.bytes);
      case "delete": return store.change(reply.path, null);
      case "download": return download(reply.name, reply.bytes);
      case "ask": return threads.ask(reply.worker, reply);
      case "cancelAsk": return threads.cancel(reply.id);
      case "cancelWorker": return threads.dismiss(reply.worker);
      case "cue": return sound.cue(reply.bytes, reply.rate, reply.voices);
      case "music": return sound.music(reply.bytes, reply.rate);
      case "musicWanted": return void setTimeout(sound.feed);
      case "copy": return withClipboard(() => navigator.clipboard.writeText(reply.text));
      case "paste": return withClipboard(async () => tell({ pasted: await navigator.clipboard.readText() }));
      case "pickFile": return picker.click();
      // An iPhone has no full screen, and the player may have left it already.
      case "fullScreen": return void (reply.isOn ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
    }
  }

  const open = {
    busy,
    language: navigator.language,
    link: location.origin + location.pathname,
    isStill: matchMedia("(prefers-reduced-motion: reduce)").matches,
    isTouched: matchMedia("(pointer: coarse)").matches,
    seed: [...crypto.getRandomValues(new Uint32Array(2))],
  };
  await store.open({ open });
  display.begin();
  listen(tell);
  tell("frame");
  performance.mark("first frame");

  // All else waits until that frame has been shown.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  store.serve();
  const puzzles = PUZZLES.map((name) => fetchAsset(name).then(([asset, bytes]) => tell({ asset }, bytes)));
  await Promise.all([...puzzles, threads.begin()]);
  // Without HTTPS, or where storage is refused, the site works but not offline.
  await navigator.serviceWorker?.register("offline.js").catch(() => {});
}

main().catch(fail);
