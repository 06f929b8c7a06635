// The service worker of a game. It is the same for every release: the page lists a release's files.
//
// Those have hashed names, so two releases can share one cache. The page is stored last, and so always has its files.

const { scope } = registration;
const PAGE = `${scope}index.html`;
const CACHE = `gridbuild ${scope}`;
// After these a start goes on with the release that it has, while the new one goes on arriving.
const PAGE_PATIENCE_MS = 3000;
const FILES_PATIENCE_MS = 10_000;
const LANES = 6;

let updates = 0;

const absolute = (names) => names.map((name) => new URL(name, scope).href);
const stored = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });
const within = (ms, promise) => Promise.race([promise, new Promise((resolve) => setTimeout(resolve, ms))]);

/** The files of a page, or nothing if it is not that of an offline game. */
async function filesOf(page) {
  const settings = /id="gridbuild-game">(.*?)<\/script>/s.exec(await page.clone().text());
  const names = settings && JSON.parse(settings[1]).offline;
  return names && absolute(names);
}

async function download(url) {
  // The browser may have cached a 404. Some hosts answer for a missing file with a page.
  for (const cache of ["default", "reload"]) {
    const response = await fetch(url, { cache });
    const isPage = response.headers.get("Content-Type")?.startsWith("text/html") && !/\.html?$/.test(url);
    if (response.ok && !isPage) return response;
  }
  throw new Error(`${url} did not arrive`);
}

async function store(page, files) {
  updates++;
  try {
    const cache = await caches.open(CACHE);
    const present = new Set((await cache.keys()).map((request) => request.url));
    const missing = files.filter((url) => !present.has(url));
    async function lane() {
      for (let url; (url = missing.pop());) await cache.put(url, await download(url));
    }
    await Promise.all(Array.from({ length: LANES }, lane));
    // A copy, since a browser will not open a page that once came by a redirect.
    await cache.put(PAGE, new Response(await page.blob(), page));
  } finally {
    updates--;
  }
}

async function start(event) {
  const kept = await stored(PAGE);
  const asked = fetch(event.request.url, { cache: "no-cache", redirect: "manual" });
  const read = asked.then(async (page) => [page, page.ok && (await filesOf(page))]);
  const storing = read.then(([page, files]) => files && store(page.clone(), files).then(() => page));
  event.waitUntil(storing.catch(() => {}));
  if (!kept) return (await read)[0];

  const [page, files] = (await within(PAGE_PATIENCE_MS, read).catch(() => {})) ?? [];
  if (!page || page.status >= 500 || page.status === 429) return kept;
  if (files) return (await within(FILES_PATIENCE_MS, storing).catch(() => {})) ?? kept;
  // The game has turned `offline` off, or something else has its address now.
  if (page.ok) await Promise.all([registration.unregister(), caches.delete(CACHE)]);
  return page;
}

async function file(request) {
  const response = await stored(request.url);
  const range = /^bytes=(\d+)-(\d*)$/.exec(request.headers.get("Range"));
  if (!response || !range) return response ?? fetch(request);
  // Safari plays a video only from parts.
  const whole = await response.blob();
  const part = whole.slice(+range[1], range[2] ? +range[2] + 1 : undefined, whole.type);
  const headers = { "Content-Range": `bytes ${range[1]}-${+range[1] + part.size - 1}/${whole.size}` };
  return new Response(part, { status: 206, headers });
}

/** Drops the files of older releases, unless another tab may still be playing one. */
async function prune(inUse) {
  const page = await stored(PAGE);
  if (!page || (await clients.matchAll({ type: "window" })).length > 1) return;
  const cache = await caches.open(CACHE);
  const [wanted, present] = [new Set([PAGE, ...inUse, ...(await filesOf(page))]), await cache.keys()];
  if (!updates) await Promise.all(present.filter(({ url }) => !wanted.has(url)).map((old) => cache.delete(old)));
}

async function install() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  // If this fails, the next visit tries again.
  await store(page, await filesOf(page));
  await skipWaiting();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(prune(absolute(event.data))));
addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && [scope, PAGE].includes(address)) event.respondWith(start(event));
  else if (address.startsWith(location.origin) && /-[\da-f]{10}(\.[^/]*)?$/.test(address)) {
    event.respondWith(file(request));
  }
});
