/**
 * The entry of every npm script. It imports nothing from node_modules until it has
 * installed them, so each script works in a fresh clone.
 */
import { ensureNode, ensurePackages, exec, filesIn, SetupError } from "./setup.js";

const build = async () => (await import("./build.js")).build();

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const commands = {
  build,
  async start() {
    await build();
    const { serveFolder } = await import("./serve.js");
    const { url } = await serveFolder("dist", Number(process.env.PORT ?? 8080));
    console.log(`\nN-Queens is at ${url}/`);
  },
  async lint() {
    await build();
    const deny = ["--", "-D", "warnings"];
    const wasm = ["--target", "wasm32-unknown-unknown"];
    exec("cargo", ["fmt", "--all", "--check"]);
    exec("cargo", ["clippy", "--workspace", "--all-targets", "--features=play", ...deny]);
    exec("cargo", ["clippy", ...wasm, "--all-features", ...deny]);
    exec("node", ["node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings"]);
    exec("node", ["node_modules/typescript/bin/tsc"]);
  },
  async test() {
    await build();
    (await import("./browsers.js")).ensureChromium();
    exec("cargo", [
      "test",
      "--features=play",
      "--package=nqueens-visualizer",
      "--package=nqueens-judge",
    ]);
    const testsIn = (/** @type {string} */ folder) =>
      filesIn(folder).flatMap((file) => (file.endsWith(".test.js") ? `${folder}/${file}` : []));
    exec("node", [
      "--test",
      "--test-concurrency=2",
      ...["tests/api", "tests/check"].flatMap(testsIn),
    ]);
    exec("node", ["node_modules/@playwright/test/cli.js", "test"]);
  },
  async mutate(args) {
    (await import("./wasm.js")).buildJudge();
    exec("node", ["tests/check/mutation/measure.js", ...args]);
  },
  async pictures() {
    await build();
    await (await import("./pictures.js")).pictures();
  },
  async bench(args) {
    await build();
    await (await import("./bench.js")).bench(args);
  },
};

try {
  const [name, ...args] = process.argv.slice(2);
  if (name === "test") ensureNode();
  ensurePackages();
  await commands[name](args);
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
