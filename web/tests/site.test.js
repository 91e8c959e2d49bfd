// The built site, driven with keys, a mouse and fingers.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { PHONE, ROOT, SITE, Tab, desktop, eventually, launch, scratch, serve, sleep } from "./site.js";

const [browser, { url }] = await Promise.all([launch(), serve()]);
after(() => browser.close());

const VERSION = readdirSync(SITE).find((name) => /^v\d+$/.test(name));
const TOP_OUT = Array(14).fill("Space").join(" ");
const SHARE = "Escape 5";
const facts = (source) => JSON.parse(desktop("info", source, "--json"));
const actions = (replay) => replay.split(/length .*\n/)[1].replace(/^\d+ | #.*$/gm, "").split("\n").slice(0, -2);

/** @type {(name: string, options: object, work: (tab: Tab) => Promise<void>) => void} */
function inATab(name, { before, ...options }, work) {
  test(name, async () => {
    const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
    try {
      await (before && context.addInitScript(before));
      const tab = await Tab.open(context, url);
      await work(tab);
      await tab.assertSound();
    } finally {
      await context.close();
    }
  });
}

test("the first frame needs less than 1.2 MB, gzipped", () => {
  const first = readdirSync(join(SITE, VERSION)).filter((name) => !/^(worker|puzzles)\.|\.net\./.test(name));
  const bytes = first.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, VERSION, name))).length, 0);
  assert.ok(bytes < 1.2e6, `${bytes}`);
});

inATab("a game goes on after a reload and after a kill, and ends in the history", {}, async (tab) => {
  await tab.keys("F2 Left Space Escape");
  await tab.stored("saves/1/tetris", /drop/);
  await tab.reload();
  await tab.keys("F2 Left");
  await sleep(4500);
  await tab.keys("x");
  await tab.stored("saves/1/tetris", /length [2-9]\d{3} /);
  const next = await Tab.open(tab.page.context(), url);
  tab.page.context().newCDPSession(tab.page).then((session) => session.send("Page.crash")).catch(() => {});
  await sleep(500);
  await next.reload();
  await next.keys("F2 Left");
  await sleep(1500);
  await next.keys(TOP_OUT);
  assert.match(await next.stored("history.txt", /tetris/), /"time_ms":[2-9]\d{3},/);
  tab.page = next.page;
});

inATab("the mouse plays against a coach in a worker, and the desktop reads the same game", {}, async (tab) => {
  await tab.keys("F4 g Down Enter");
  await eventually("the end", async () => {
    for (let stone = 0; stone < 9; stone++) {
      await tab.page.mouse.click(...(await tab.at(19 + 105 * (stone % 3), 11 + 105 * Math.floor(stone / 3))));
      await sleep(100);
    }
    return (await tab.files())["history.txt"];
  });
  const line = await tab.stored("history.txt", /accuracy=/);
  const file = await tab.download(() => tab.keys(`${SHARE} Down Down Down Enter`));
  assert.deepEqual(facts(file), JSON.parse(line.split("\t")[9]));
});

inATab("a replay of the desktop's plays the same here, by link, by paste and by picker", {}, async (tab) => {
  const copied = async () => {
    await tab.page.evaluate(() => navigator.clipboard.writeText(""));
    await tab.keys("Control+c");
    return eventually("the clipboard", () => tab.page.evaluate(() => navigator.clipboard.readText()));
  };
  const sample = (game) => join(ROOT, `tests/samples/v1/${game}.a320`);
  const snake = desktop("share", sample("snake"));
  await tab.page.goto("about:blank");
  await tab.page.goto(`${url}#${snake}`);
  await tab.started();
  await eventually("the viewer", async () => (await copied()) === `${url}#${snake}`);
  assert.equal(tab.page.url(), url);

  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), `Look: ${desktop("share", sample("tetris"))}`);
  await tab.keys("Control+v");
  desktop("convert", sample("tetris"), "-o", join(scratch, "tetris.fumen"));
  await eventually("the same fumen", async () => (await copied()) === readFileSync(join(scratch, "tetris.fumen"), "utf8").trim());

  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.keys(`F1 ${SHARE} Up Up Enter Down Enter`)]);
  await chooser.setFiles(sample("gomoku"));
  await eventually("the same moves", async () => (await copied()).startsWith("h8j10a14j9"));
  assert.equal((await tab.files())["history.txt"], undefined);
});

inATab("each coach gives the desktop's very answer", {}, async (tab) => {
  const puzzles = (game) => JSON.parse(desktop("puzzles", game, "--json")).puzzles.filter((_, place) => place % 80 === 0);
  const tall = "v115@FfI8AeI8AeI8AeI8AeI8AeI8AeI8AeI8AeI8AeI8AeI8AeI8AeI8AeI8AeI8AeI8KeAgH";
  const sources = [...["mines", "tetris"].flatMap(puzzles).map((it) => it.position), "v115@vhAAgH", tall, "h8i9j10"];
  const answers = await tab.page.evaluate(async ([version, sources]) => {
    const { fetchKit, spawn } = await import(`./${version}/workers.js`);
    const [worker, answers] = [spawn(await fetchKit()), []];
    for (const hint of sources) {
      worker.postMessage({ message: { hint } });
      answers.push(JSON.parse(new TextDecoder().decode((await new Promise((resolve) => (worker.onmessage = resolve))).data)));
    }
    return answers;
  }, [VERSION, sources]);
  assert.deepEqual(answers, sources.map((source) => JSON.parse(desktop("hint", source, "--json"))));
});

inATab("a pasted position is studied, and its new variation is kept", {}, async (tab) => {
  await tab.page.evaluate(() => navigator.clipboard.writeText("h8a1i8a3j8a5k8g8"));
  await tab.keys("Control+v");
  await sleep(500);
  await tab.keys("[ [");
  await tab.page.mouse.click(...(await tab.at(94, 116)));
  await tab.stored("studies/", /B\[fh\]/);
});

inATab("pictures are downloaded, and all data goes to the desktop and comes back merged", {}, async (tab) => {
  await tab.keys(`F2 Left ${TOP_OUT}`);
  await tab.stored("history.txt", /tetris/);
  assert.equal(readFileSync(await tab.download(() => tab.keys("k"))).toString("latin1", 1, 4), "PNG");
  assert.equal(readFileSync(await tab.download(() => tab.keys("j"))).toString("latin1", 0, 3), "GIF");
  desktop("merge", await tab.download(() => tab.keys(`${SHARE} Up Enter`)));
  await tab.keys(`F1 F2 Enter Left ${TOP_OUT}`);
  desktop("export", "-o", join(scratch, "all.a320data"));
  const other = await Tab.open(await browser.newContext(), url);
  await other.keys(`F2 Left ${TOP_OUT}`);
  await other.page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "all.a320data"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, [...readFileSync(join(scratch, "all.a320data"))]);
  await sleep(300);
  await other.keys("Down Enter");
  await other.stored("records.toml", /played = 2/);
  await other.page.context().close();
});

inATab("two tabs lose nothing", {}, async (tab) => {
  const other = await Tab.open(tab.page.context(), url);
  for (let round = 0; round < 3; round++) {
    await Promise.all([tab, other].map((it) => it.keys(`F2 Left ${TOP_OUT}`).then(() => sleep(400)).then(() => it.keys("Escape Down Enter"))));
  }
  await tab.stored("records.toml", /played = 6/);
  assert.equal((await tab.files())["history.txt"].trim().split("\n").length, 6);
  await Promise.all([tab, other].map((it) => it.keys("Left Space Escape")));
  await Promise.all([1, 2].map((number) => tab.stored(`saves/${number}/tetris`, /drop/)));
});

const fullStorage = () => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value) {
    const request = put.call(this, value);
    request.onsuccess = () => globalThis.hasRoom || request.transaction.abort();
    return request;
  };
};
inATab("what full storage has refused is written once there is room", { before: fullStorage }, async (tab) => {
  await tab.keys(`F2 Left ${TOP_OUT}`);
  await sleep(500);
  assert.deepEqual(await tab.files(), {});
  await tab.page.evaluate(() => (globalThis.hasRoom = true));
  await tab.keys("Enter Left");
  await tab.stored("history.txt", /tetris/);
});

const noStorage = () => Object.defineProperty(globalThis, "indexedDB", { get() { throw new DOMException("", "SecurityError"); } });
inATab("play goes on with no storage at all", { before: noStorage }, async (tab) => {
  await tab.keys(`F2 Left ${TOP_OUT}`);
  assert.equal(facts(await tab.download(() => tab.keys(`${SHARE} Down Down Down Enter`))).finished, true);
});

const countWakes = () => {
  globalThis.wakes = 0;
  for (const name of ["requestAnimationFrame", "setTimeout"]) {
    const ask = globalThis[name];
    globalThis[name] = (...args) => (globalThis.wakes++, ask(...args));
  }
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (at) {
    globalThis[at ? "music" : "cue"] ||= this.buffer.getChannelData(0).some((sample) => sample !== 0);
    return start.call(this, at);
  };
};
inATab("sound and music play, and a hidden tab pauses and rests", { before: countWakes }, async (tab) => {
  await tab.keys("F2 Left Space");
  await eventually("sound", () => tab.page.evaluate(() => globalThis.music && globalThis.cue));
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await tab.stored("saves/1/tetris", /drop/);
  const wakes = () => tab.page.evaluate(() => globalThis.wakes);
  await eventually("rest", async () => (await wakes()) === (await sleep(1500).then(wakes)));
});

const aPad = () => {
  globalThis.pad = { index: 0, buttons: Array.from({ length: 16 }, () => ({ value: 0 })), axes: [0, 0] };
  navigator.getGamepads = () => [globalThis.pad, null];
};
inATab("a gamepad plays, and the browser keeps its own keys", { before: aPad }, async (tab) => {
  await tab.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  // None of these repeats, however long a slow machine holds it.
  for (const button of [5, 0, 14, 12, 9]) {
    for (const value of [1, 0]) {
      await tab.page.evaluate(([button, value]) => (globalThis.pad.buttons[button].value = value), [button, value]);
      await tab.drawn();
    }
  }
  await tab.stored("saves/1/tetris", /\+left[^]*drop/);
  const isTaken = (init) => tab.page.evaluate((init) => !dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...init })), init);
  const keys = [{ code: "F3" }, { code: "F5" }, { code: "F12" }, { code: "KeyR", key: "r", ctrlKey: true }, { code: "ArrowLeft", altKey: true }];
  assert.deepEqual(await Promise.all(keys.map(isTaken)), [true, false, false, false, false]);
});

for (const [name, viewport] of [["upright", PHONE.viewport], ["sideways", { width: 640, height: 360 }]]) {
  inATab(`fingers play all four games, ${name}`, { ...PHONE, viewport }, async (tab) => {
    const assertFits = async () => {
      const boxes = await tab.page.$$eval("button, #picture", (all) => all.map((it) => it.getBoundingClientRect().toJSON()).filter((it) => it.width));
      for (const [place, box] of boxes.entries()) {
        const meets = (other) => other.left < box.right - 1 && box.left < other.right - 1 && other.top < box.bottom - 1 && box.top < other.bottom - 1;
        const isInside = box.left >= 0 && box.top >= 0 && box.right <= viewport.width && box.bottom <= viewport.height;
        assert.ok(box.width >= 40 && box.height >= 40 && isInside && !boxes.slice(0, place).some(meets), JSON.stringify(box));
      }
    };
    const leave = async (game, pattern) => {
      await assertFits();
      await tab.press("Menu");
      await assertFits();
      const save = await tab.stored(`saves/1/${game}`, pattern);
      await tab.press("Up, Choose, Down, Modes");
      return actions(save).filter((action) => !/^(move|lay|release)/.test(action));
    };
    await assertFits();
    await tab.press("Modes, Right, Right, Play");
    const lens = await tab.page.locator("#lens").boundingBox();
    const [x, y] = [lens.x + lens.width / 2 + 20, lens.y + lens.height / 2 + 20];
    await tab.touch([[[x, y]]], 500);
    await tab.touch([[[x + 60, y]], [[x + 20, y]], [[x - 20, y]]]);
    await tab.press("Flag");
    await tab.touch([[[x, y]]]);
    await tab.press("Flag");
    await tab.touch([[[x, y + 40]]]);
    await tab.stored("saves/1/mines", /flag/);
    await sleep(1000);
    assert.deepEqual(await leave("mines", /open \d/), ["flag 15,8", "flag 17,8", "open 17,9"]);

    await tab.press("Play, Left, Turn right, Hold, Drop");
    assert.deepEqual(await leave("tetris", /drop/), ["+left", "-left", "+clockwise", "-clockwise", "+hold", "-hold", "drop"]);
    await tab.press("Play");
    await tab.touch([[[20, 300]], [[20, 330]], [[50, 330]]]);
    assert.deepEqual(await leave("snake", /right/), ["down", "right"]);
    await tab.press("Play");
    await tab.touch([[await tab.at(124, 116)]]);
    await tab.touch([[await tab.at(94, 116)]]);
    await tab.touch([[await tab.at(96, 118)]]);
    assert.equal((await leave("gomoku", /,/))[0], "5,7");
  });
}

const holdPuzzles = () => {
  const [get, gate] = [fetch, new Promise((resolve) => (globalThis.release = resolve))];
  globalThis.fetch = (address) => (String(address).includes("puzzles") ? gate.then(() => get(address)) : get(address));
};
inATab("puzzles that come late appear on the Learn page, and one can be failed", { before: holdPuzzles }, async (tab) => {
  await tab.keys("F2 l");
  const picture = () => tab.page.$eval("#picture", (it) => it.toDataURL());
  const without = await picture();
  await tab.page.evaluate(() => globalThis.release());
  await eventually("the puzzles", async () => (await picture()) !== without);
  await tab.keys("Down Down Down Down Enter Space Space Space");
  await tab.stored("learning.toml", /tried/);
  await tab.stored("learning.toml", /tetris\.pile/);
});

for (const [game, way, move] of [["mines", "Down, Right, Right, Right", "open"], ["gomoku", "Next game, Next game, Next game, Down, Down", ""]]) {
  inATab(`two people play ${game} on one phone`, PHONE, async (tab) => {
    await tab.press(`Modes, ${way}, Play, Start`);
    await sleep(2500);
    for (const x of [64, 94, 124, 154]) {
      // The hunt is played on the magnified board, below the picture.
      const fingers = [[game === "mines" ? [2 * x - 40, 450] : await tab.at(x, 116)]];
      await tab.touch(fingers);
      await tab.touch(fingers);
    }
    await tab.press("Menu");
    assert.ok(actions(await tab.stored(`saves/1/${game}`, /players=2[^]*\nmatch /)).filter((it) => it.startsWith(move)).length > 1);
  });
}

inATab("a phone's keyboard types a number", PHONE, async (tab) => {
  await tab.press("Modes, Down, Down, Down, Play, Down");
  await tab.page.locator("#value").fill("21");
  await tab.press("Done, Start");
  await tab.stored("settings.toml", /size=21x9/);
});

test("pixels are whole at any ratio", async () => {
  for (const deviceScaleFactor of [1, 1.25, 1.5, 2.625]) {
    const context = await browser.newContext({ viewport: { width: 1000, height: 700 }, deviceScaleFactor });
    const { width } = await (await Tab.open(context, url)).page.locator("#picture").boundingBox();
    assert.ok(Math.abs(width * deviceScaleFactor - 320 * Math.floor((700 * deviceScaleFactor) / 240)) < 0.1, `${width}`);
    await context.close();
  }
});

test("with no WebAssembly there is a plain message, in the browser's language", async () => {
  const page = await (await browser.newContext({ locale: "vi" })).newPage();
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(url);
  await page.getByText("cần WebAssembly").waitFor();
});

test("it works offline, and a new version takes over at the next start", async () => {
  let version = VERSION;
  const read = (path) => {
    assert.ok(!path.startsWith("v") || path.startsWith(version), "a host keeps only its present version");
    const bytes = readFileSync(join(SITE, path.replace(version, VERSION)));
    return ["index.html", "offline.js"].includes(path) ? Buffer.from(bytes.toString().replaceAll(VERSION, version)) : bytes;
  };
  const [host, context] = [await serve(read), await browser.newContext()];
  const tab = await Tab.open(context, host.url);
  const cached = (name) => eventually(name, () => tab.page.evaluate(async (name) => (await caches.keys()).some((key) => key.endsWith(name)) && !(await navigator.serviceWorker.ready).installing, name));
  const running = () => tab.page.evaluate(() => document.querySelector("script").getAttribute("src").split("/")[0]);
  await cached(VERSION);
  version = "v1";
  await tab.reload();
  await cached(version);
  host.stop();
  await tab.keys("F4 Space");
  await tab.stored("saves/1/gomoku", /7,7/);
  await eventually("the coach's reply", async () => (await tab.keys("Escape Escape"), actions((await tab.files())["saves/1/gomoku.a320"]).length === 2));
  assert.equal(await running(), VERSION);
  await tab.reload();
  assert.deepEqual([await running(), await tab.page.evaluate(async () => (await caches.keys()).length)], [version, 1]);
  await tab.keys("F1 Space");
  await tab.stored("saves/1/mines", / lay /);
  await tab.assertSound();
});
