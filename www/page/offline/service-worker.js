/**
 * Saves one release of the page, and serves it. The browser lets a new worker take over only when
 * it has saved its release whole, and then only once all tabs have closed or the user asks.
 */
import { clientsClaim, copyResponse } from "workbox-core";
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkFirst, StaleWhileRevalidate } from "workbox-strategies";
import { filesToSave } from "./release.js";
import { Store } from "./store.js";
import { isVersion, VERSION_LENGTH } from "./versions.js";

/** `tsc` can't have a worker's types beside the DOM's. @type {any} */
const worker = self;
const { id, pages, files } = RELEASE;
const store = new Store(new URL(".", location.href).href);
const cacheOptions = { cacheName: store.cacheName, matchOptions: { ignoreVary: true } };

const VERSION_QUERY = new RegExp(`^\\?v=[0-9a-f]{${VERSION_LENGTH}}$`);
const SLOW_NETWORK_SECONDS = 3;

/** An address's path within the folder. It is "" for one outside. @param {string | URL} url */
function nameOf(url) {
  const [address] = `${url}`.split(/[?#]/);
  return address.startsWith(store.folder) ? address.slice(store.folder.length) || "index.html" : "";
}

/** @param {string} name */
const keyOfPage = (name) => store.keyOf({ name, version: id });

/**
 * A host may edit a page, so it is known by the release that it names, and not by a hash.
 * A copy is saved, since a browser refuses a page that came by a redirect.
 * @param {Response} response
 */
async function pageToSave(response) {
  const isOfRelease = response.ok && (await response.clone().text()).includes(id);
  return isOfRelease ? copyResponse(response) : null;
}

/** The key of the version that an address asks for, or else of this release's. @param {URL} url */
function keyOfFile(url) {
  const name = nameOf(url);
  if (name && VERSION_QUERY.test(url.search)) return store.folder + name + url.search;
  // A blog's own pages ask for the embed by its bare name, and get what is on the server.
  const file = files.find((each) => each.name === name && name !== "n-queens.js");
  return file && store.keyOf(file);
}

/** If it rejects, the browser drops this worker, and the last release stays. */
async function install() {
  const cache = await store.open();
  for (const name of pages) {
    const page = await pageToSave(await fetch(name, { cache: "no-cache" }));
    if (!page) throw new Error(`The server's ${name} is not of release ${id}.`);
    await cache.put(keyOfPage(name), page);
  }
  const wanted = filesToSave(files, (await store.keys()).map(nameOf));
  await store.get(await store.missing(wanted), { priority: "low" });
  if ((await store.missing(wanted)).length > 0) throw new Error("There is no room to save it.");
}

/**
 * Deletes the files of other releases, unless they may be needed: by the tab that asks, by another
 * tab, or by a newer worker.
 * @param {any} message
 */
async function tidy({ data, source }) {
  const keys = await store.keys();
  /** @type {{ id: string }[]} */
  const tabs = await worker.clients.matchAll();
  const hasOtherTab = tabs.some((tab) => tab.id !== source.id);
  const { installing, waiting } = worker.registration;
  if (data.release !== id || hasOtherTab || installing || waiting) return;
  const own = [...pages.map(keyOfPage), ...files.map(store.keyOf)];
  await store.delete(
    keys.filter((key) => VERSION_QUERY.test(new URL(key).search) && !own.includes(key)),
  );
}

/** What a page can ask for, by its message's `type`. @type {Record<string, (message: MessageEvent) => unknown>} */
const ANSWERS = { FILES: () => files, TIDY: tidy, SKIP_WAITING: () => worker.skipWaiting() };

/** @param {MessageEvent} message */
async function answer(message) {
  const result = await ANSWERS[message.data?.type]?.(message);
  message.ports[0]?.postMessage(result);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(answer(event));
clientsClaim();

// An edit to a page shows on the visit after next. A page of another release is not saved here.
registerRoute(
  ({ request, url }) => request.mode === "navigate" && pages.includes(nameOf(url)),
  new StaleWhileRevalidate({
    ...cacheOptions,
    plugins: [
      {
        cacheKeyWillBeUsed: async ({ request }) => keyOfPage(nameOf(request.url)),
        cacheWillUpdate: ({ response }) => pageToSave(response),
      },
    ],
  }),
);

// A `fetch` has no destination. The page's store makes those, and has looked in the cache already.
registerRoute(
  ({ request, url }) => request.destination !== "" && !!keyOfFile(url),
  new CacheFirst({
    ...cacheOptions,
    plugins: [
      {
        cacheKeyWillBeUsed: async ({ request }) => `${keyOfFile(new URL(request.url))}`,
        async cacheWillUpdate({ request, response }) {
          const version = `${keyOfFile(new URL(request.url))}`.slice(-VERSION_LENGTH);
          return (await isVersion(await response.clone().blob(), version)) ? response : null;
        },
      },
    ],
  }),
);

// A language file that a teacher has added is theirs to change, and is of no release.
registerRoute(
  ({ url }) => /^lang\/.+\.js$/.test(nameOf(url)),
  new NetworkFirst({ ...cacheOptions, networkTimeoutSeconds: SLOW_NETWORK_SECONDS }),
);
