/**
 * Bundles the page with Rspack. Each `import()` in the source becomes a chunk, a file that loads on
 * demand. Rspack's chunks are classic scripts, the only kind that a page on disk may load.
 */
import { resolve } from "node:path";
import { promisify } from "node:util";
import { rspack } from "@rspack/core";
import { transform } from "esbuild";
import { BINDINGS, TARGET } from "./bundle.js";
import { SetupError } from "./setup.js";

/** @import { Configuration, PathData } from "@rspack/core" */
/** @import { Context } from "./bundle.js" */

/** The chunk's id is the path of the module that was imported. */
const CHECK_CHUNK = "check_index_js";
/** Rspack adds its own code, which loads the chunks. */
const RSPACK = "node_modules/@rspack/core/package.json";
const LICENCE_NOTE = "/*! LICENSES.txt has the licences of this script and its parts. */\n";

/** Such as `check.js` or `parts/views-count-view.js`. @param {PathData} data */
function chunkFileName({ chunk }) {
  const id = `${chunk?.id}`;
  if (id === CHECK_CHUNK) return "check.js";
  const name = id.replace(/^www_(page_)?|_jsx?$/g, "").replaceAll("_", "-");
  return `parts/${name}.js`;
}

/**
 * Names the chunk for a module that several chunks need after the module's own file.
 * @param {import("@rspack/core").Module} module
 */
function sharedChunkName(module) {
  return `shared-${/[\w-]+(?=\.\w+$|$)/.exec(module.identifier())}`;
}

/** By esbuild, as the element's styles are, so that the rules which both have stay alike. @param {string} css */
async function minifyCss(css) {
  const { code } = await transform(css, { loader: "css", minify: true, target: TARGET });
  return code;
}

/** @type {(context: Context) => Configuration} */
const configuration = (context) => ({
  mode: context.development ? "development" : "production",
  devtool: context.development && "source-map",
  target: "browserslist",
  entry: { page: ["./tools/page-runtime.js", "./www/page/index.jsx"] },
  output: {
    filename: "page.js",
    cssFilename: "page.css",
    chunkFilename: chunkFileName,
    cssChunkFilename: "parts/[name].css",
    uniqueName: "Nqueens",
    // page-runtime.js gives the folder, since the one-file page has none.
    publicPath: "",
  },
  module: {
    // The styles name the fonts by their paths in dist/.
    parser: { css: { url: false } },
    rules: [
      {
        test: /\.jsx$/,
        loader: "builtin:swc-loader",
        options: {
          jsc: {
            target: "esnext",
            parser: { syntax: "ecmascript", jsx: true },
            transform: { react: { runtime: "automatic", importSource: "preact" } },
          },
        },
      },
      { test: /\.css$/, type: "css" },
      { test: /\.py$/, type: "asset/source" },
      { scheme: "built", loader: resolve("tools/built-loader.js"), options: context },
    ],
  },
  plugins: [
    // Otherwise a library's use of it would put this computer's path into the page.
    new rspack.DefinePlugin({ "import.meta.url": "undefined" }),
    new rspack.NormalModuleReplacementPlugin(/^built:/, (module) => {
      module.request = BINDINGS[module.request] ?? module.request;
    }),
  ],
  optimization: {
    // In ASCII, a script means the same whatever encoding its server declares.
    minimizer: [
      new rspack.SwcJsMinimizerRspackPlugin({ minimizerOptions: { format: { asciiOnly: true } } }),
    ],
    chunkIds: "named",
    splitChunks: {
      cacheGroups: {
        // The first screen's CSS is page.css. All the rest is one file, so that views can share rules.
        styles: { name: "views", type: "css", chunks: "async", enforce: true },
        // The library has many modules, which would otherwise make several chunks with long names.
        zip: { name: "shared-zip", test: /@zip\.js/, enforce: true, priority: 1 },
        // A large module that several chunks need is downloaded once. A small one is copied into
        // each, and the first copy to arrive is the one that runs.
        shared: { name: sharedChunkName, minChunks: 2 },
        default: false,
        defaultVendors: false,
      },
    },
  },
  performance: false,
});

/**
 * page.js, page.css and the chunks, by file name.
 * @param {Context} context
 * @returns {Promise<Record<string, string>>}
 */
export async function bundlePage(context) {
  const compiler = rspack(configuration(context));
  // The caller writes the files.
  compiler.hooks.shouldEmit.tap("page", () => false);
  try {
    const stats = await promisify(compiler.run.bind(compiler))();
    if (!stats || stats.hasErrors() || stats.hasWarnings()) {
      throw new SetupError(stats?.toString("errors-warnings"));
    }
    for (const path of stats.compilation.fileDependencies) context.inputs?.add(path);
    context.inputs?.add(RSPACK);
    /** @type {Record<string, string>} */
    const files = {};
    for (const { name, source } of stats.compilation.getAssets()) {
      const text = `${source.source()}`;
      files[name] = name.endsWith(".css") && !context.development ? await minifyCss(text) : text;
    }
    if (context.inputs) files["page.js"] = LICENCE_NOTE + files["page.js"];
    return files;
  } finally {
    await promisify(compiler.close.bind(compiler))();
  }
}
