// Prints the browser's figures of `docs/performance.md`. ARCADE320 names a release build, the peer.

import { readdirSync } from "node:fs";
import { SITE, Tab, desktop, eventually, launch, serve, sleep } from "./site.js";

const [browser, { url }] = await Promise.all([launch(), serve()]);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** With a fresh profile, so that nothing is cached. @param {boolean} isSlow */
async function firstFrame(isSlow) {
  const context = await browser.newContext();
  const page = await context.newPage();
  if (isSlow) {
    const session = await context.newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 });
  }
  // The browser is still busy making this tab, and closing the last.
  await sleep(1500);
  await page.goto(url);
  await sleep(isSlow ? 2000 : 600);
  await new Tab(page).started();
  const figures = await page.evaluate(() => {
    const time = performance.getEntriesByName("first frame")[0].startTime;
    const before = performance.getEntries().filter((it) => it.transferSize && it.responseEnd <= time);
    return { time, bytes: before.reduce((sum, it) => sum + it.transferSize, 0) };
  });
  await context.close();
  return figures;
}

for (const isSlow of [false, true]) {
  const runs = [];
  while (runs.length < 7) {
    runs.push(await firstFrame(isSlow));
  }
  console.log(`First frame${isSlow ? ", slowed" : ""}: ${median(runs.map((it) => it.time)).toFixed(0)} ms, after ${runs[0].bytes} bytes`);
}

const tab = await Tab.open(await browser.newContext(), url);
await eventually("the offline copy", () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
await tab.keys("F4 g Down Down Left Enter");
await tab.page.evaluate(() => {
  globalThis.seen = { longTasks: [], keys: 0, inNextFrame: 0 };
  new PerformanceObserver((list) => globalThis.seen.longTasks.push(...list.getEntries().map((it) => it.duration))).observe({ type: "longtask" });
  const put = CanvasRenderingContext2D.prototype.putImageData;
  let isShown = false;
  CanvasRenderingContext2D.prototype.putImageData = function (...args) {
    isShown = true;
    put.apply(this, args);
  };
  addEventListener("keydown", ({ code }) => {
    if (code.startsWith("Arrow")) {
      isShown = false;
      globalThis.seen.keys++;
      requestAnimationFrame(() => (globalThis.seen.inNextFrame += isShown));
    }
  });
});
await tab.keys("Space");
await sleep(1500);
for (let round = 0; round < 20; round++) {
  for (const key of ["Up", "Space", "Down", "Left", "Down", "Right", "Up", "u"]) {
    await tab.keys(key);
  }
}
console.log("While the strongest coach thinks:", await tab.page.evaluate(() => globalThis.seen));
await tab.keys("Escape");
await tab.stored("saves/1/gomoku", /level=8/);

const version = readdirSync(SITE).find((name) => /^v\d+$/.test(name));
const positions = (game, every) => JSON.parse(desktop("puzzles", game, "--json")).puzzles.filter((_, place) => place % every === 0).map((it) => it.position);
const challenge = (day) => JSON.parse(desktop("daily", "tetris", "--date", `2027-01-${10 + day}`, "--json")).code;
const work = {
  gomoku: ["h8i9", "h8h9i9", "h8i9j10", "h8g9i9h10", "h8i8i9g7", "h8j10g9i7h7"],
  tetris: [...Array.from({ length: 20 }, (_, day) => challenge(day)), ...positions("tetris", 32)],
};
await tab.page.evaluate(async (version) => {
  const { fetchKit, spawn } = await import(`./${version}/workers.js`);
  globalThis.worker = spawn(await fetchKit());
}, version);
for (const [game, sources] of Object.entries(work)) {
  const natively = (verb) => {
    const start = performance.now();
    sources.forEach((source) => desktop(verb, source, "--json"));
    return performance.now() - start;
  };
  const inAWorker = () => tab.page.evaluate(async (sources) => {
    const start = performance.now();
    for (const hint of sources) {
      globalThis.worker.postMessage({ message: { hint } });
      await new Promise((resolve) => (globalThis.worker.onmessage = resolve));
    }
    return performance.now() - start;
  }, sources);
  const [ours, peer] = [[], []];
  while (ours.length < 5) {
    ours.push(await inAWorker());
    // `info` takes the same time to start and to read the source.
    peer.push(natively("hint") - natively("info"));
  }
  console.log(`${sources.length} hints of ${game}: ${median(ours).toFixed(0)} ms, desktop ${median(peer).toFixed(0)} ms, speed ${(median(peer) / median(ours)).toFixed(2)}`);
}
await browser.close();
