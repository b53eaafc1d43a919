/** Scripts that are loaded when they are first needed, from the page's own folder. */
import { PIECES, partScript } from "./part-script.js";

/** Empty in the one-file page, which has every part inside it but Python. */
const home = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;

/** Whether Python and the essay can be had. */
export const hasFolder = !!home;

/** @type {Map<string, Promise<any>>} */
const made = new Map();

/** @type {(name: string) => Promise<() => any>} */
async function makerOf(name) {
  if (!globalThis.nqueensParts?.[name] && home) {
    const script = Object.assign(document.createElement("script"), {
      src: new URL(`${name}.js`, home),
    });
    await new Promise((done) => {
      script.onload = script.onerror = done;
      document.head.append(script);
    });
    script.remove();
  }
  const maker = globalThis.nqueensParts?.[name];
  if (maker) return maker;
  throw new Error(
    `The file ${name}.js could not be loaded. It belongs in the same folder as this page.`,
  );
}

/** @type {(name: string) => Promise<any>} */
export function loadPart(name) {
  const part = made.get(name) ?? makerOf(name).then((make) => make());
  made.set(name, part);
  // After a failure, the next call tries again.
  part.catch(() => made.delete(name));
  return part;
}

/** The scripts of the parts that can be had, for a one-file page. */
export async function partScripts() {
  const scripts = ["check"].map(async (name) => partScript(name, `${await makerOf(name)}`));
  return (await Promise.allSettled(scripts)).flatMap((it) =>
    it.status === "fulfilled" ? it.value : [],
  );
}

/**
 * A part that is some large files, packed. `progress` hears the share that has arrived.
 * @type {(name: string, progress: (fraction: number) => void) => Promise<string[]>}
 */
export async function loadPieces(name, progress) {
  let loaded = 0;
  const pieces = Array.from({ length: PIECES }, async (_, at) => {
    const piece = (await makerOf(`${name}-${at + 1}`))();
    progress(++loaded / PIECES);
    return piece;
  });
  return (await Promise.all(pieces)).join("").split(" ");
}
