// Files and processes for running programs outside Check.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { findProgram } from "../../../tools/browsers.js";

const ROOT = mkdtempSync(join(tmpdir(), "nqueens-real-"));
process.on("exit", () => rmSync(ROOT, { recursive: true, force: true }));

/** A new folder with these texts, by their paths. It lasts until the process ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(ROOT, "program-"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Why a test that needs these programs is skipped, or false. In CI it fails instead. */
export function skipWithout(...names) {
  const missing = names.find((name) => !findProgram("", [name]));
  return !process.env.CI && missing !== undefined && `${missing} isn't installed`;
}

/**
 * Runs a command that may never end. Its limit is in processor time, which a busy machine doesn't
 * use up. Windows has no such limit, so there it is time on the clock. The `status` is the exit
 * code, or null if it was killed.
 */
export function execute(command, { cwd, env, input = "", seconds = 120 } = {}) {
  const isWindows = process.platform === "win32";
  const limits = ["sh", "-c", `ulimit -c 0; ulimit -t ${seconds}; exec "$@"`, "sh"];
  const [file, ...args] = isWindows ? command : [...limits, ...command];
  const options = { cwd, env: { ...process.env, ...env }, timeout: isWindows ? 1000 * seconds : 0 };
  return new Promise((resolve) => {
    const child = execFile(file, args, options, (error, output, messages) => {
      const code = error ? error.code : 0;
      resolve({ status: Number.isInteger(code) ? code : null, output, messages });
    });
    child.stdin.on("error", () => {});
    child.stdin.end(input);
  });
}
