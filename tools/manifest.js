/** Writes the element's declarations and its custom-elements.json from the table of attributes. */
import { readFileSync } from "node:fs";
import { filesIn } from "./setup.js";

const SQUARES = ["string", "string | readonly Square[]"];
/** Properties whose type isn't just that of their default, as read and as set. @type {Record<string, string[]>} */
const SPECIAL = { speed: ['number | "max"'], pins: SQUARES, blocked: SQUARES, start: SQUARES };

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** @type {(text: string, pattern: RegExp) => string[][]} */
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));

/** @type {(text: string, pattern: RegExp) => { name: string }[]} */
const namesIn = (text, pattern) =>
  [...new Set(matches(text, pattern).flat())].map((name) => ({ name }));

/** The methods and read-only properties, from their declarations. @param {string} types */
function membersIn(types) {
  const fields = matches(types, /^ {2}readonly (\w+): (.+);$/gm);
  const methods = matches(types, /^ {2}(\w+)\((.*)\): (.+);$/gm);
  const parameter = (/** @type {string[]} */ [name, optional, text]) => ({
    name,
    optional: !!optional,
    type: { text },
  });
  return [
    ...fields.map(([name, text]) => ({ kind: "field", name, readonly: true, type: { text } })),
    ...methods.map(([name, parameters, text]) => ({
      kind: "method",
      name,
      parameters: matches(parameters, /(\w+)(\??): ([^,]+)/g).map(parameter),
      return: { type: { text } },
    })),
  ];
}

/**
 * @param {typeof import("../www/element/attributes.js")} table
 * @param {string} source The table's source, for its comments.
 * @param {string} css The element's styles.
 */
export function declarations(
  { NAMES, BACKTRACKERS, CLIMBERS, settingsOf, propertyValue },
  source,
  css,
) {
  const comments = new Map(
    matches(source, /^ {2}\/\*\* (.+) \*\/\n {2}(\w+):/gm).map(([text, name]) => [name, text]),
  );
  const attributes = NAMES.map((name) => {
    const usual = propertyValue(settingsOf({}), name);
    const [text, settable] = SPECIAL[name] ?? [typeof usual];
    return { name, text, settable, usual, description: comments.get(name) };
  });
  const properties = attributes.map(({ name, text, settable, description }) => {
    const declared = settable
      ? `get ${name}(): ${text};\n  set ${name}(value: ${settable});`
      : `${name}: ${text};`;
    return `  /** ${description} */\n  ${declared}\n`;
  });

  const types = read("types/element.d.ts");
  const views = filesIn("www/ui").map((file) => read(`www/ui/${file}`));
  const element = {
    kind: "class",
    name: "NQueens",
    customElement: true,
    tagName: "n-queens",
    description: "A backtracking search for N-Queens, one step at a time",
    attributes: attributes.map(({ name, text, usual, description }) => ({
      name,
      fieldName: name,
      type: { text },
      default: usual ? `${usual}` : undefined,
      description,
    })),
    members: [
      ...attributes.map(({ name, text }) => ({ kind: "field", name, type: { text } })),
      ...membersIn(types),
    ],
    events: matches(types, /"(nqueens-\w+)": (.+);/g).map(([name, text]) => ({
      name,
      type: { text },
    })),
    slots: [{ name: "", description: "Fallback content, shown until the board is ready" }],
    cssParts: namesIn(views.join(), /\bpart="(\w+)"/g),
    cssProperties: namesIn(css, /(--nqueens-[\w-]+)/g),
  };
  const definition = {
    kind: "custom-element-definition",
    name: "n-queens",
    declaration: { name: "NQueens" },
  };
  const module = {
    kind: "javascript-module",
    path: "dist/element.js",
    declarations: [element],
    exports: [definition],
  };

  return {
    "custom-elements.json": JSON.stringify({ schemaVersion: "1.0.0", modules: [module] }, null, 2),
    "attributes.d.ts": `import type { Square } from "./index.js";

export type Algorithm = "${BACKTRACKERS.join('" | "')}";

export type LocalAlgorithm = "${CLIMBERS.join('" | "')}";

/** Properties that mirror the attributes of the same names. */
export interface NQueensAttributes {
${properties.join("")}}
`,
  };
}
