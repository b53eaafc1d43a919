/**
 * The entry of every npm script. It imports nothing from node_modules until it has
 * installed them, so each script works in a fresh clone.
 */
import { ensureNode, ensurePackages, exec, SetupError } from "./setup.js";

async function build() {
  const tools = await import("./build.js");
  await tools.build();
}

const PORT = Number(process.env.PORT ?? 8080);

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const COMMANDS = {
  build,
  async start() {
    await build();
    const { serveFolder } = await import("./serve.js");
    const { url } = await serveFolder("dist", PORT);
    console.log(`\nN-Queens is at ${url}/`);
    console.log(
      "A browser that saved an earlier build shows that first, and then offers this one.",
    );
  },
  async dev() {
    const { develop } = await import("./dev.js");
    await develop(PORT);
  },
  async lint() {
    // `tsc` needs the types that the build writes.
    await build();
    exec("cargo", ["fmt", "--all", "--check"]);
    exec("node", ["node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings"]);
    exec("node", ["node_modules/typescript/bin/tsc"]);
    const denyWarnings = ["--", "-D", "warnings"];
    exec("cargo", ["clippy", "--workspace", "--all-targets", ...denyWarnings]);
    exec("cargo", ["clippy", "--no-default-features", ...denyWarnings]);
  },
  async format() {
    exec("cargo", ["fmt", "--all"]);
    exec("node", ["node_modules/@biomejs/biome/bin/biome", "check", "--write"]);
  },
  async test(filters) {
    const { runTests } = await import("./test.js");
    await runTests(filters);
  },
  async mutate(args) {
    const { buildWasm } = await import("./wasm.js");
    buildWasm();
    exec("node", ["tests/check/mutation/measure.js", ...args]);
  },
  async pictures() {
    await build();
    const { pictures } = await import("./pictures.js");
    await pictures();
  },
  async bench(args) {
    await build();
    const { bench } = await import("./bench.js");
    await bench(args);
  },
};

try {
  const [name, ...args] = process.argv.slice(2);
  ensureNode();
  ensurePackages();
  await COMMANDS[name](args);
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
