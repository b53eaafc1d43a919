/** The page's side of working offline: its service worker, what it saves itself, and installing. */
import { messageSW } from "workbox-window";
import { suits } from "../../i18n/choice.js";
import { folder } from "../parts.js";
import { getFiles, store } from "../pieces.js";
import { state, subscribe, update } from "../state.js";
import { offerRelease } from "./new-release.js";
import { WANTS_EVERYTHING } from "./release.js";

/** @typedef {import("./release.js").ReleaseFile[]} Files */

const WORKER = `${folder}service-worker.js`;

/** Saving in the background is silent. What fails now is tried again on the next visit. */
const ignore = () => {};

/** Resolves when a worker has saved its release, or has failed to. @param {ServiceWorker} worker */
const hasInstalled = (worker) =>
  new Promise((resolve) => {
    worker.addEventListener("statechange", () => resolve(worker.state !== "redundant"));
  });

/** The browser looks for releases too, so one may be on its way or waiting already. @param {ServiceWorkerRegistration} registration */
async function offerWhenSaved({ installing, waiting }) {
  if (waiting || (installing && (await hasInstalled(installing)))) offerRelease();
}

/**
 * Resolves once a release is saved, with its worker's registration. It rejects if the browser or the
 * site allows no worker, or if the first release could not be saved.
 */
async function register() {
  const { serviceWorker } = navigator;
  const found = await serviceWorker.getRegistration();
  // One that is found may be that of a folder above this one.
  const registration = found?.scope === folder ? found : await serviceWorker.register(WORKER);
  while (!registration.active) {
    const worker = registration.installing ?? registration.waiting;
    if (!worker || !(await hasInstalled(worker))) throw new Error("The page could not be saved.");
  }
  registration.onupdatefound = () => offerWhenSaved(registration);
  offerWhenSaved(registration);
  return registration;
}

/** The id of a page's release. Someone else's page has none. @param {Document} page */
const releaseOf = (page) => page.querySelector("meta[name=release]")?.getAttribute("content");

/** @type {(registration: ServiceWorkerRegistration, type: string) => Promise<any>} */
const ask = ({ active }, type) =>
  messageSW(/** @type {ServiceWorker} */ (active), { type, release: releaseOf(document) });

/** The files of the release that is saved. @returns {Promise<Files>} */
export const releaseFiles = async () => ask(await register(), "FILES");

async function isWorkerGone() {
  const { status } = await fetch(WORKER, { method: "HEAD", cache: "no-store" });
  return status === 404;
}

/** Whether the server has no index.html, or has someone else's. */
async function isPageGone() {
  const response = await fetch(`${folder}index.html`, { cache: "no-cache" });
  if (!response.ok) return response.status === 404;
  return !releaseOf(new DOMParser().parseFromString(await response.text(), "text/html"));
}

/** @param {ServiceWorkerRegistration} registration */
async function lookForRelease(registration) {
  // Only a server that sends the worker is believed about the page: a school's filter sends its own.
  const isTakenDown = await registration.update().then(isPageGone, isWorkerGone);
  // The worker must not hide what is there now.
  if (isTakenDown) await registration.unregister();
  else await ask(registration, "TIDY");
}

/** Saves what was loaded with no worker to see it. The browser still has it. @param {Files} files */
function saveEarlyFiles(files) {
  const observer = new PerformanceObserver((list) => {
    const loads = /** @type {PerformanceResourceTiming[]} */ (list.getEntries());
    const urls = loads
      .filter(({ initiatorType, workerStart }) => initiatorType === "script" && !workerStart)
      .map(({ name }) => name);
    store.get(files.filter((file) => urls.includes(store.keyOf(file)))).catch(ignore);
    const addedLanguages = urls.filter((url) => url.startsWith(`${folder}lang/`));
    store
      .open()
      .then((cache) => cache.addAll(addedLanguages))
      .catch(ignore);
  });
  observer.observe({ type: "resource", buffered: true });
}

/** Saves all the words of the language on screen, though no view has asked for them yet. @param {Files} files */
async function saveLanguage(files) {
  const parts = files.filter(({ name }) => {
    const tag = /^parts\/lang-(.+)-\w+\.js$/.exec(name)?.[1];
    return tag && suits(tag, state.shownLang ?? "en");
  });
  await store.get(await store.missing(parts), { priority: "low" });
}

let savingEverything = new AbortController();

export const wantsEverything = async () => (await store.keys()).includes(folder + WANTS_EVERYTHING);

/** Until it is cancelled, each visit goes on with this. @param {import("./store.js").GetOptions} options */
export async function saveEverything(options) {
  const { signal } = savingEverything;
  await (await store.open()).put(folder + WANTS_EVERYTHING, new Response(""));
  await getFiles(await store.missing(await releaseFiles()), { ...options, signal });
}

export async function cancelSaving() {
  savingEverything.abort();
  savingEverything = new AbortController();
  await store.delete([folder + WANTS_EVERYTHING]);
}

function offerInstalling() {
  addEventListener("beforeinstallprompt", (event) => {
    // The dialog offers it, in place of the browser's banner.
    event.preventDefault();
    update({ installPrompt: /** @type {any} */ (event) });
  });
  addEventListener("appinstalled", () => update({ installPrompt: undefined }));
  // It is not in index.html, since a page on disk may not load it.
  const manifest = { rel: "manifest", href: `${folder}n-queens.webmanifest` };
  document.head.append(Object.assign(document.createElement("link"), manifest));
}

export function start() {
  /** @type {Files | undefined} */
  let files;
  let savedLang = state.shownLang;

  async function catchUp() {
    const registration = await register();
    if (!files) {
      files = /** @type {Files} */ (await ask(registration, "FILES"));
      saveEarlyFiles(files);
    }
    await Promise.all([saveLanguage(files), lookForRelease(registration)]);
    if (await wantsEverything()) await saveEverything({ priority: "low" });
  }

  offerInstalling();
  catchUp().catch(ignore);
  addEventListener("online", () => catchUp().catch(ignore));
  addEventListener("otherrelease", () => register().then(lookForRelease).catch(ignore));
  subscribe(() => {
    if (!files || savedLang === state.shownLang) return;
    savedLang = state.shownLang;
    saveLanguage(files).catch(ignore);
  });
}
