// The service worker. It keeps one whole version of the site. `web/build` fills in both constants.

const VERSION = "@VERSION@";
const FILES = ["@FILES@"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Another copy of the site may lie under another path of this host.
const PREFIX = `arcade320 ${worker.registration.scope} `;

async function install() {
  const page = await fetch(".", { cache: "reload" });
  if (!(await page.clone().text()).includes(VERSION)) {
    throw new Error("the site is being replaced");
  }
  const cache = await caches.open(PREFIX + VERSION);
  await cache.addAll(FILES);
  await cache.put(".", page);
  // A running page is not disturbed: it asks only for its own version's folder, which stays cached.
  await worker.skipWaiting();
}

/** @param {string} starting The page that is being opened. */
async function dropOldVersions(starting) {
  const pages = await worker.clients.matchAll({ type: "window" });
  if (pages.every((page) => page.id === starting) && !worker.registration.installing) {
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
    await Promise.all(old.map((name) => caches.delete(name)));
  }
}

/** @param {FetchEvent} event */
async function answer({ request, clientId }) {
  const cache = await caches.open(PREFIX + VERSION);
  const { pathname } = new URL(request.url);
  if (request.mode === "navigate" && /\/(index\.html)?$/.test(pathname)) {
    return (await cache.match(".")) ?? fetch(request);
  } else if (pathname.endsWith(`/${VERSION}/main.js`)) {
    await dropOldVersions(clientId);
  }
  return (await cache.match(request)) ?? (await caches.match(request)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event)));
