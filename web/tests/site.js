// The built site on a local server under a sub-path, and Chromium on it.

/** @import { BrowserContext, Page } from "playwright-core" */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export { sleep };
export const ROOT = join(import.meta.dirname, "../..");
export const SITE = join(ROOT, "target/web");
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export const scratch = mkdtempSync(join(tmpdir(), "arcade320-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** Runs the desktop program. @param {string[]} args */
export function desktop(...args) {
  const program = process.env.ARCADE320 ?? join(ROOT, "target/debug/arcade320");
  return execFileSync(program, [...args, "--data-dir", join(scratch, "data")], { encoding: "utf8" }).trim();
}

/** @param {(path: string) => Buffer} read */
export async function serve(read = (path) => readFileSync(join(SITE, path))) {
  const server = createServer((request, response) => {
    try {
      const path = /^\/some\/path\/([\w./-]*)$/.exec(request.url ?? "")?.[1] || "index.html";
      const [body, type] = [read(path), TYPES[extname(path)]];
      // As static hosts do, it packs the texts.
      const headers = type ? { "Content-Type": type, "Content-Encoding": "gzip" } : { "Content-Type": "application/octet-stream" };
      response.writeHead(200, headers).end(type ? gzipSync(body) : body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return { url: `http://127.0.0.1:${server.address().port}/some/path/`, stop: () => server.close().closeAllConnections() };
}

export function launch() {
  const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
  return chromium.launch({ executablePath, args: ["--disable-quic", "--disable-background-networking"] });
}

/**
 * Polls until `look` finds something.
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} look
 */
export async function eventually(what, look) {
  for (const start = Date.now(); Date.now() - start < 40_000; await sleep(40)) {
    const found = await look();
    if (found) {
      return found;
    }
  }
  assert.fail(`gave up waiting for ${what}`);
}

export class Tab {
  /** Errors, and requests to any other address. @type {string[]} */
  faults = [];

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @type {(context: BrowserContext, url: string) => Promise<Tab>} */
  static async open(context, url) {
    const tab = new Tab(await context.newPage());
    tab.page.on("pageerror", (error) => tab.faults.push(error.message));
    tab.page.on("request", (it) => it.url().includes(new URL(url).origin) || tab.faults.push(it.url()));
    await tab.page.goto(url);
    return tab.started();
  }

  async started() {
    await eventually("the first frame", () => this.page.evaluate(() => performance.getEntriesByName("first frame").length));
    return this;
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  async assertSound() {
    assert.deepEqual([this.faults, await this.page.textContent("#message")], [[], ""]);
  }

  /** Until the last input has been drawn. */
  drawn() {
    return this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  }

  /** @param {string} names */
  async keys(names) {
    for (const name of names.split(" ")) {
      await this.page.keyboard.press(["Up", "Down", "Left", "Right"].includes(name) ? `Arrow${name}` : name);
    }
    await this.drawn();
  }

  /** From the picture's pixels to the page's. @type {(x: number, y: number) => Promise<[number, number]>} */
  async at(x, y) {
    const box = await this.page.locator("#picture").boundingBox();
    return [box.x + ((x + 0.5) * box.width) / 320, box.y + ((y + 0.5) * box.height) / 240];
  }

  /** Each step has the places of all fingers. @type {(steps: number[][][], pause?: number) => Promise<void>} */
  async touch(steps, pause = 0) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, step] of steps.entries()) {
      await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: step.map(([x, y], id) => ({ x, y, id })) });
    }
    await sleep(pause);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.drawn();
  }

  /** Taps the buttons of these names, parted by commas. @param {string} labels */
  async press(labels) {
    for (const name of labels.split(", ")) {
      await this.page.getByRole("button", { name, exact: true }).tap();
      await this.drawn();
    }
  }

  /** The database's files, as text. @returns {Promise<Record<string, string>>} */
  files() {
    return this.page.evaluate(async () => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open(`arcade320 ${location.pathname}`));
      const files = await result(database.transaction("files").objectStore("files").getAll());
      database.close();
      return Object.fromEntries(files.map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)]));
    });
  }

  /** Waits until a file of the database matches. @type {(path: string, pattern: RegExp) => Promise<string>} */
  stored(path, pattern) {
    return eventually(`${pattern} in ${path}`, async () => Object.entries(await this.files()).find(([name, text]) => name.startsWith(path) && pattern.test(text))?.[1]);
  }

  /** Returns the path of the file that `work` has downloaded. @param {() => Promise<unknown>} work */
  async download(work) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), work()]);
    const path = join(scratch, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }
}
