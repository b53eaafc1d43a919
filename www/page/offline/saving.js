/** The page's side of working offline: its service worker, what it saves itself, and installing. */
import { messageSW, Workbox } from "workbox-window";
import { suits } from "../../i18n/choice.js";
import { folder } from "../parts.js";
import { store } from "../pieces.js";
import { state, subscribe, update } from "../state.js";
import { offerRelease } from "./new-release.js";

/** @typedef {import("./service-worker.js").Release["files"]} Files */

const WORKER = `${folder}service-worker.js`;

/** Saving in the background is silent. What fails now is tried again on the next visit. */
const ignore = () => {};

/**
 * Resolves once a release is saved, with its worker's registration. It rejects if the browser or the
 * site allows no worker, or if the first release could not be saved.
 */
export async function register() {
  const workbox = new Workbox(WORKER);
  workbox.addEventListener("waiting", offerRelease);
  const registration = await workbox.register({ immediate: true });
  if (!registration) throw new Error("No service worker is allowed.");
  if (!registration.active) {
    await new Promise((resolve, reject) => {
      workbox.addEventListener("activated", resolve);
      workbox.addEventListener("redundant", reject);
    });
  }
  return registration;
}

/** @type {(registration: ServiceWorkerRegistration, type: string) => Promise<any>} */
const ask = ({ active }, type) => messageSW(/** @type {ServiceWorker} */ (active), { type });

/** The files of the release that is saved. @returns {Promise<Files>} */
export const releaseFiles = async () => ask(await register(), "FILES");

/** @param {ServiceWorkerRegistration} registration */
async function lookForRelease(registration) {
  try {
    await registration.update();
    await ask(registration, "TIDY");
  } catch {
    // If the page has been taken off the server, its worker must not hide what is there now.
    const { status } = await fetch(WORKER, { method: "HEAD", cache: "no-store" });
    if (status === 404) await registration.unregister();
  }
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
  }

  offerInstalling();
  catchUp().catch(ignore);
  for (const type of ["online", "otherrelease"]) {
    addEventListener(type, () => catchUp().catch(ignore));
  }
  subscribe(() => {
    if (!files || savedLang === state.shownLang) return;
    savedLang = state.shownLang;
    saveLanguage(files).catch(ignore);
  });
}
