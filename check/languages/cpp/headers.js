/** The errors that come from a missing `#include`, a missing `std::`, or a clash with `std`. */
import { CONSTANTS, FUNCTIONS } from "../c/library.js";
import { compileError } from "../interpreter/halt.js";

/** @import { Name } from "../c/names.js" */
/** @import { Variable } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/**
 * Some names, and the headers that give them in g++: their own first, and then those that include
 * it. A name that most headers bring in, such as `string` or `abs`, isn't checked.
 */
const HEADERS = [
  ["cout cin cerr", "iostream"],
  ["vector", "vector queue random regex functional algorithm"],
  ["set", "set"],
  ["map", "map regex"],
  ["unordered_set", "unordered_set"],
  ["unordered_map", "unordered_map functional"],
  ["stack", "stack regex"],
  ["queue", "queue"],
  ["list", "list"],
  ["bitset", "bitset regex"],
  ["setw setfill setprecision", "iomanip"],
  ["memset memcpy strlen strcpy strcmp", "cstring string.h memory.h windows.h regex"],
  ["pow sqrt fabs", "cmath math.h random complex valarray"],
].map(([names, headers]) => ({ names: names.split(" "), headers: headers.split(" ") }));
/** Each of these is taken to include everything. */
const ALL = ["bits/stdc++.h", "stdafx.h", "pch.h", "iostream.h"];
/** Names in `std` that programs like to give to a global, and the header that makes them clash. */
const CLASHES = new Map([
  ["count", "algorithm"],
  ["left", "iostream"],
  ["right", "iostream"],
]);

const isFromC = (/** @type {string} */ name) =>
  name in CONSTANTS || Object.keys(FUNCTIONS).some((signature) => signature.startsWith(`${name}(`));

/**
 * A function is also found through the namespace of its arguments, unless they are numbers.
 * @type {(node: Node, name: Name) => boolean}
 */
function mayBeFoundByArguments(node, { text, parts, templateArguments }) {
  const isPlainCall = node.field === "function" && parts.length === 1 && !templateArguments.length;
  return isPlainCall && !/^(min|max|to_string|setw)$/.test(text);
}

/** For a name of the library. @type {(t: Translator, node: Node, name: Name) => void} */
export function checkIncluded({ imports }, node, name) {
  const { text, isStandard } = name;
  const hasAny = (/** @type {string[]} */ list) => list.some((it) => imports.has(it));
  const headers = HEADERS.find(({ names }) => names.includes(text))?.headers;
  if (headers && !hasAny(headers) && !hasAny(ALL))
    compileError(node, "needsInclude", { name: text, header: headers[0] });

  const [outermost] = text.split("::");
  const isInScope = hasAny(["using std", "using chrono", `using ${outermost}`, "iostream.h"]);
  if (!isStandard && !isInScope && !isFromC(text) && !mayBeFoundByArguments(node, name))
    compileError(node, "needsStd", { name: text });
}

/** For a name of the program. @type {(t: Translator, node: Node, variable: Variable) => void} */
export function checkUnambiguous({ imports, globals }, node, variable) {
  const header = CLASHES.get(node.text);
  const isGlobal = globals.names.get(node.text) === variable;
  const isIncluded = header && (imports.has(header) || imports.has("bits/stdc++.h"));
  if (isGlobal && isIncluded && imports.has("using std"))
    compileError(node, "ambiguous", { name: node.text });
}
