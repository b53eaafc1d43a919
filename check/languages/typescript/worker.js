/** Runs one TypeScript program, as JavaScript. */
import { runRequest } from "../javascript/worker.js";
import { stripTypes } from "./strip.js";

/** @type {import("../../sandbox/protocol.js").Given} */
const { port } = /** @type {any} */ (self).given;

// This replaces the handler that the JavaScript worker has set.
port.onmessage = ({ data: { source, job } }) => {
  const stripped = stripTypes(source);
  if (typeof stripped === "string") runRequest({ source: stripped, job });
  else port.postMessage({ kind: "ending", json: JSON.stringify(stripped) });
};
