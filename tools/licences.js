/**
 * Writes the notices that the bundled libraries' licences ask for. The libraries are found from the
 * files that went into a bundle. Those inside Rust's standard library and Pyodide can't be found
 * that way, so licences/prebuilt.json lists them, and licences/python has more of their texts.
 */
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { read, readJson } from "./files.js";
import { filesIn, SetupError } from "./setup.js";
import { bindingsOf, cargoMetadata, WASM_MODULES } from "./wasm.js";

/**
 * @typedef {object} Library
 * @property {string} name
 * @property {string} copyright
 * @property {string[]} licences The SPDX ids of those under which it is used here.
 */

const TEXTS = "tools/licences";

/** @type {{ rust: Library[], python: Library[] }} */
const PREBUILT = readJson(`${TEXTS}/prebuilt.json`);

/**
 * The licences to follow, from an expression such as `(MIT OR Apache-2.0) AND Unicode-3.0`.
 * @param {string} name
 * @param {string} expression
 */
export function chooseLicences(name, expression) {
  return expression.split(" AND ").map((choice) => {
    const offered = choice.replace(/[()]/g, "").split(/ OR |\//);
    // Most libraries are under MIT alone, so its text is there in any case.
    if (offered.includes("MIT")) return "MIT";
    const known = offered.find((id) => existsSync(`${TEXTS}/${id}.txt`));
    if (known) return known;
    throw new SetupError(`${name} is under ${choice}. If that is fine, add its text to ${TEXTS}.`);
  });
}

/**
 * The copyright lines in a library's licence files. Some have none, and then its authors are named.
 * @param {string} folder
 * @param {string[]} authors
 */
function findCopyright(folder, authors) {
  const files = readdirSync(folder).filter((name) => /^licen[cs]e(.mit)?(\.\w+)?$/i.test(name));
  const lines = files.flatMap((name) => read(join(folder, name)).match(/^Copyright .*/gm) ?? []);
  return lines.join("; ") || `Copyright ${authors.join(", ") || "its authors"}`;
}

/** @type {(folder: string) => Library} */
function npmLibrary(folder) {
  const { name, license } = readJson(join(folder, "package.json"));
  return { name, copyright: findCopyright(folder, []), licences: chooseLicences(name, license) };
}

/** The crates that a wasm module is made from, but for this project's own. @type {(module: string) => Library[]} */
function crateLibraries(module) {
  const { packages, resolve: graph } = cargoMetadata();
  const crates = new Set(packages.filter(({ name }) => name === `nqueens-${module}`));
  // A loop over a set also visits what is added meanwhile.
  for (const crate of crates) {
    const dependencies = graph.nodes.find(({ id }) => id === crate.id)?.deps ?? [];
    for (const { pkg, dep_kinds: uses } of dependencies) {
      const [dependency] = packages.filter(({ id }) => id === pkg);
      const isForBuildOrTests = uses.every(({ kind }) => kind !== null);
      const isMacro = dependency.targets.some(({ kind }) => kind.includes("proc-macro"));
      if (!isForBuildOrTests && !isMacro) crates.add(dependency);
    }
  }
  return [...crates]
    .filter(({ source }) => source !== null)
    .map(({ name, license, authors, manifest_path }) => ({
      name,
      copyright: findCopyright(dirname(manifest_path), authors),
      licences: chooseLicences(name, license),
    }));
}

/** The libraries that some files come from. @type {(inputs: Set<string>) => Library[]} */
function librariesIn(inputs) {
  const paths = [...inputs].map((path) => resolve(path));
  const packageFolder = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+(?=[\\/])/;
  const folders = new Set(paths.flatMap((path) => packageFolder.exec(path)?.[0] ?? []));
  const modules = WASM_MODULES.filter((name) => paths.includes(resolve(bindingsOf(name))));
  return [...[...folders].map(npmLibrary), ...modules.flatMap(crateLibraries), ...PREBUILT.rust];
}

/** Each licence's text once, after the libraries that are under it. @param {Library[]} libraries */
function noticesFor(libraries) {
  const ids = new Set(libraries.flatMap(({ licences }) => licences));
  const sections = [...ids].sort().map((id) => {
    const credits = libraries
      .filter(({ licences }) => licences.includes(id))
      .map(({ name, copyright }) => `- ${name}: ${copyright}`);
    const list = [...new Set(credits)].sort().join("\n");
    return `Under the ${id} licence:\n\n${list}\n\n${read(`${TEXTS}/${id}.txt`).trim()}\n`;
  });
  return sections.join("\n");
}

/** The notices for this project and for the libraries in some files. @param {Set<string>} inputs */
function projectNotices(inputs) {
  const { name, version } = readJson("package.json");
  const libraries = [npmLibrary("."), ...librariesIn(inputs)];
  return `${name} ${version}, and the libraries in it.\n\n${noticesFor(libraries)}`;
}

/** The first lines of a script. Minifiers keep a comment that starts with `!`. @param {Set<string>} inputs */
export const noticeComment = (inputs) => `/*! ${projectNotices(inputs)}*/\n`;

/** dist/LICENSES.txt. @param {Set<string>} inputs */
export function licencesFile(inputs) {
  const { version } = readJson("node_modules/pyodide/package.json");
  const python = `The files python-*.js hold Pyodide ${version}, minified again but otherwise as released.
Its source is at https://github.com/pyodide/pyodide/tree/${version}.

Pyodide contains CPython, with the patches in that source's cpython/patches folder, which
adapt it to WebAssembly. It also contains hiwire (https://github.com/pyodide/hiwire), SQLite,
which is in the public domain, parts of LLVM's runtime libraries, whose licence asks for no
notice in this form, and all that follows.

${noticesFor(PREBUILT.python)}`;
  const ownTexts = filesIn(`${TEXTS}/python`).map(
    (name) => `${basename(name, ".txt")}\n\n${read(`${TEXTS}/python/${name}`)}`,
  );
  return [projectNotices(inputs), python, ...ownTexts].join(`\n${"=".repeat(80)}\n\n`);
}
