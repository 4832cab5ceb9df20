// The service worker. It keeps one version of the site whole, and serves only that one.
//
// The build fills in the version and its files. Since that changes this script, browsers then install a new worker,
// which waits until a page that is starting tells it to take over.

const VERSION = "$version";
/** @type {string[]} */
const FILES = JSON.parse(`$files`);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const prefix = `ponnuki ${worker.registration.scope} `;
const cacheName = prefix + VERSION;

async function install() {
  const cache = await caches.open(cacheName);
  const page = await fetch("index.html", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("the site is being replaced");
  await cache.addAll(FILES);
  // A host may redirect to the folder, and a redirected response cannot answer a navigation.
  await cache.put("index.html", new Response(await page.blob(), { headers: { "Content-Type": "text/html" } }));
}

async function activate() {
  const older = (await caches.keys()).filter((other) => other.startsWith(prefix) && other !== cacheName);
  await Promise.all(older.map((other) => caches.delete(other)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function serve(request) {
  const isPage = new URL(request.url).pathname === new URL(worker.registration.scope).pathname;
  const options = { cacheName, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(isPage ? "index.html" : request, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));
worker.addEventListener("message", () => worker.skipWaiting());
