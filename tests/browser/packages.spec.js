// The npm package, installed outside the checkout as a user would.
import { cpSync, symlinkSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { publint } from "publint";
import * as vite from "vite";
import webpack from "webpack";
import { serveFolder } from "../../tools/serve.js";
import { cargoMetadata } from "../../tools/wasm.js";
import { blocks, promisedOutput } from "../docs.js";
import { project, repository, run, scratch } from "../outside.js";
import { expect, expectToWork, fileUrl, test } from "./fixtures.js";

test.describe.configure({ mode: "serial", timeout: 900_000 });

const [NODE_SNIPPET] = blocks("docs/api.md", "js");

/** Makes a project, installs the package in it with these arguments, and runs it in Node. */
function app(name, installArgs, env) {
  const folder = project(name, {
    "package.json": '{ "type": "module", "private": true }',
    "node.js": `import "nqueens-visualizer/element";
      import "nqueens-visualizer/lang/zh.js";
      ${NODE_SNIPPET}`,
    "queens.js": blocks("docs/embedding.md", "js")[0],
    "main.js": `import { createElement } from "react";
      import { createRoot } from "react-dom/client";
      import { count } from "nqueens-visualizer";
      import "nqueens-visualizer/lang/es";
      import { Queens } from "./queens.js";
      createRoot(document.querySelector("div")).render(createElement(Queens));
      count(14).then(({ total }) => { document.title = total; });`,
    "index.html":
      '<!doctype html><link rel="icon" href="data:,"><div lang="es"></div><script type="module" src="./main.js"></script>',
    "typed.ts": `import "nqueens-visualizer/element";
      import "nqueens-visualizer/lang/zh";
      import { count, type State } from "nqueens-visualizer";
      const board = document.createElement("n-queens");
      board.addEventListener("nqueens-change", (event) => event.detail satisfies State);
      (await board.count()).total satisfies number;
      // @ts-expect-error
      count("8");`,
  });
  run(folder, ["npm", "install", "--no-audit", "--no-fund", ...installArgs], env);
  for (const name of ["react", "react-dom"])
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name), "dir");
  expect(run(folder, ["node", "node.js"], env).trim().split("\n")).toEqual(
    promisedOutput(NODE_SNIPPET),
  );
  return folder;
}

async function expectApp(page, url) {
  await page.goto(url);
  await expect(page).toHaveTitle("365596");
  await expectToWork(page.locator("n-queens"));
  await expect(page.locator("output")).toHaveText("Step 1000");
  await expect(page.getByRole("button", { name: "Paso atrás" })).toBeVisible();
  await page.goto("about:blank");
}

async function expectBuilt(page, folder) {
  const server = await serveFolder(folder);
  await expectApp(page, server.url).finally(server.close);
}

async function expectViteBuild(page, root) {
  await vite.build({ root, logLevel: "error" });
  await expectBuilt(page, join(root, "dist"));
}

test("the tarball works with no Rust: in Node, Vite, webpack, React and TypeScript", async ({
  page,
}) => {
  expect(
    (await publint({ pkgDir: ".", pack: false, strict: true })).messages.filter(
      ({ type }) => type !== "suggestion",
    ),
  ).toEqual([]);
  // Packing runs the build, which finds dist/ up to date.
  const folder = project("packed", { ".keep": "" });
  const packed = run(".", ["npm", "pack", "--silent", "--pack-destination", folder]);
  const tarball = join(folder, packed.trim());
  const noRust = process.env.PATH.split(delimiter).filter((folder) => !folder.includes(".cargo"));
  const root = app("from-tarball", [tarball], { PATH: noRust.join(delimiter) });

  const tsc = resolve("node_modules/typescript/bin/tsc");
  run(root, [
    "node",
    tsc,
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "typed.ts",
  ]);
  await expectViteBuild(page, root);

  const dev = await vite.createServer({ root, logLevel: "error", server: { host: "127.0.0.1" } });
  await dev.listen();
  await expectApp(page, dev.resolvedUrls.local[0]).finally(() => dev.close());

  const stats = await new Promise((done, fail) =>
    webpack(
      {
        context: root,
        entry: "./main.js",
        mode: "development",
        output: { path: join(root, "webpack") },
      },
      (error, stats) => (error ? fail(error) : done(stats)),
    ),
  );
  expect([stats.compilation.errors, stats.compilation.warnings]).toEqual([[], []]);
  cpSync(join(root, "index.html"), join(root, "webpack/index.html"));
  await expectBuilt(page, join(root, "webpack"));
});

test("the package builds itself when installed from a git URL", async ({ page }) => {
  // npm's clone starts with a copy of what Cargo has built here, and so compiles only our own crates.
  const target = scratch("target");
  for (const folder of ["release", "debug", "wasm32-unknown-unknown/release"]) {
    const built = join(cargoMetadata().target_directory, folder);
    cpSync(built, join(target, folder), {
      recursive: true,
      preserveTimestamps: true,
      filter: (path) => !path.endsWith("incremental"),
    });
  }
  // npm 12 refuses a git URL without the flag. The setting makes older versions do the same.
  const env = { CARGO_TARGET_DIR: target, npm_config_allow_git: "none" };
  const installArgs = ["--allow-git=root", `git+${fileUrl(repository())}`];
  await expectViteBuild(page, app("from-git", installArgs, env));
});
