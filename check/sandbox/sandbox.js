/** Runs untrusted code in workers, inside a frame that has no origin and may load nothing. */
import frameScript from "built:sandbox-frame";

/** @import { Sandbox, Worker } from "./protocol.js" */

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";
/** How long a worker may take to start: one that has files to unpack, and one that has none. */
const SLOW_START_MS = 90_000;
const START_MS = 15_000;
const CLOSE_MS = 500;

/** Its `sentence` is a key in lang/en/check. @param {string} [reason] */
const failure = (reason) =>
  Object.assign(new Error(reason), {
    sentence: reason ? "error.sandboxFailed" : "error.sandboxBlocked",
  });

/** The frame inherits the page's Content Security Policy, and a recorder needs `eval`. */
function isEvalAllowed() {
  try {
    return Function("return true")();
  } catch {
    return false;
  }
}

/** @returns {Sandbox} */
export function openSandbox() {
  if (!isEvalAllowed()) throw failure();
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.title = "Sandbox";
  frame.setAttribute("sandbox", "allow-scripts");
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${frameScript}</script>`;
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  document.body.append(frame);
  /** For each worker, a function that ends it. @type {Set<() => Promise<unknown>>} */
  const running = new Set();

  return {
    async start({ code, files }) {
      await loaded;
      const messages = new MessageChannel();
      const control = new MessageChannel();
      const transferred = [messages.port2, control.port2, ...files];
      frame.contentWindow?.postMessage({ code, files }, "*", transferred);
      function close() {
        running.delete(close);
        messages.port1.close();
        control.port1.postMessage("end");
        return new Promise((resolve) => {
          control.port1.onmessage = resolve;
          setTimeout(resolve, CLOSE_MS);
        }).then(() => control.port1.close());
      }
      running.add(close);

      let timer = 0;
      /** @type {Promise<Worker>} */
      const ready = new Promise((resolve, reject) => {
        timer = window.setTimeout(() => reject(failure()), files.length ? SLOW_START_MS : START_MS);
        control.port1.onmessage = ({ data }) => reject(failure(data));
        messages.port1.onmessage = ({ data }) =>
          data.kind === "ready"
            ? resolve({ port: messages.port1, close })
            : reject(failure(data.json));
      });
      return ready.finally(() => clearTimeout(timer));
    },
    async close() {
      // In some browsers a busy worker outlives its frame, so the workers are ended first.
      await Promise.all([...running].map((close) => close()));
      frame.remove();
    },
  };
}
