// Projects outside the checkout, which use it as a user would.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

let root;

/** A path in a folder that is removed when the tests end. */
export function scratch(name) {
  if (!root) {
    root = mkdtempSync(join(tmpdir(), "nqueens-"));
    process.on("exit", () => rmSync(root, { recursive: true, force: true }));
  }
  return join(root, name);
}

// The settings that npm hands to this test's script would leak into the installs.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local)|COLOR/.test(name),
  ),
);

/** On Windows npm is a script, which needs a shell. */
export const run = (cwd, [program, ...args], more) =>
  execFileSync(program, args, {
    cwd,
    encoding: "utf8",
    env: { ...env, ...more },
    stdio: "pipe",
    shell: program === "npm" && process.platform === "win32",
  });

export function project(name, files) {
  const folder = scratch(name);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(join(folder, path, ".."), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** A git repository of the working tree, uncommitted changes included. */
export function repository() {
  const folder = scratch("repository");
  if (existsSync(folder)) return folder;
  const files = run(".", ["git", "ls-files", "--cached", "--others", "--exclude-standard"])
    .trim()
    .split("\n");
  for (const file of files.filter((file) => existsSync(file))) cpSync(file, join(folder, file));
  run(folder, ["git", "init", "-q"]);
  run(folder, ["git", "add", "."]);
  run(folder, [
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "-qm",
    "Copy",
  ]);
  return folder;
}
