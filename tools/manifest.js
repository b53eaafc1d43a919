/** Writes the element's declarations and its custom-elements.json from the table of attributes. */
import { filesUnder, read } from "./files.js";

/** @typedef {typeof import("../www/element/attributes.js")} AttributeTable */
/** @typedef {typeof import("../www/engine/algorithms.js")} AlgorithmTable */

/**
 * @typedef {object} Attribute
 * @property {string} name
 * @property {string | undefined} description
 * @property {unknown} defaultValue
 * @property {string} type Its property's.
 * @property {string} [setterType] If the property may be set to more than `type`.
 */

/** Properties whose type isn't just that of their default. @type {Record<string, string>} */
const SPECIAL_TYPES = { speed: 'number | "max"' };

/** An entry in a table of attributes, with its comment. */
const COMMENTED_ENTRY = /^ {2}\/\*\* (.+) \*\/\n {2}(\w+):/gm;
const RACE_TYPES = "types/race.d.ts";

/** The groups of each match. @type {(text: string, pattern: RegExp) => string[][]} */
const findAll = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));

/** Each name that a pattern finds, once. @type {(text: string, pattern: RegExp) => { name: string }[]} */
function findNames(text, pattern) {
  const names = new Set(findAll(text, pattern).flat());
  return [...names].map((name) => ({ name }));
}

/** Each attribute is described by its comment in the table. @type {(table: AttributeTable) => Attribute[]} */
function listAttributes({ NAMES, SQUARE_LISTS, settingsOf, propertyValue }) {
  const entries = findAll(read("www/element/attributes.js"), COMMENTED_ENTRY);
  const comments = new Map(entries.map(([comment, name]) => [name, comment]));
  return NAMES.map((name) => {
    const defaultValue = propertyValue(settingsOf({}), name);
    return {
      name,
      description: comments.get(name),
      defaultValue,
      type: SPECIAL_TYPES[name] ?? typeof defaultValue,
      setterType: SQUARE_LISTS.includes(name) ? "string | readonly Square[]" : undefined,
    };
  });
}

/** The methods and read-only properties, from their declarations. @param {string} types */
function listMembers(types) {
  const fields = findAll(types, /^ {2}readonly (\w+): (.+);$/gm).map(([name, type]) => ({
    kind: "field",
    name,
    readonly: true,
    type: { text: type },
  }));
  const methods = findAll(types, /^ {2}(\w+)\((.*)\): (.+);$/gm).map(([name, list, type]) => ({
    kind: "method",
    name,
    parameters: listParameters(list),
    return: { type: { text: type } },
  }));
  return [...fields, ...methods];
}

/** @param {string} list Such as `step: number, options?: Options`. */
const listParameters = (list) =>
  findAll(list, /(\w+)(\??): ([^,]+)/g).map(([name, questionMark, type]) => ({
    name,
    optional: questionMark !== "",
    type: { text: type },
  }));

/** The manifest's fields for an element. @type {(attributes: Attribute[], types: string, components: string, css: string) => object} */
function describeElement(attributes, types, components, css) {
  return {
    kind: "class",
    customElement: true,
    attributes: attributes.map(({ name, type, defaultValue, description }) => ({
      name,
      fieldName: name,
      type: { text: type },
      default: defaultValue ? `${defaultValue}` : undefined,
      description,
    })),
    members: [
      ...attributes.map(({ name, type }) => ({ kind: "field", name, type: { text: type } })),
      ...listMembers(types),
    ],
    events: findAll(types, /"(nqueens-\w+)": (.+);/g).map(([name, type]) => ({
      name,
      type: { text: type },
    })),
    cssParts: findNames(components, /\bpart="(\w+)"/g),
    cssProperties: findNames(css, /(--nqueens-[\w-]+)/g),
  };
}

/** The race has few attributes, so their types are declared by hand. @returns {Attribute[]} */
function listRaceAttributes() {
  const types = new Map(
    findAll(read(RACE_TYPES), /^ {2}(\w+): (.+);$/gm).map(([name, type]) => [name, type]),
  );
  return findAll(read("www/element/race/attributes.js"), COMMENTED_ENTRY).map(
    ([description, name]) => ({
      name,
      description,
      defaultValue: undefined,
      type: `${types.get(name)}`,
    }),
  );
}

/** custom-elements.json, which editors read. @type {(attributes: Attribute[], css: string) => string} */
function manifest(attributes, css) {
  const boardFiles = filesUnder("www/ui").filter((file) => !file.endsWith("race.jsx"));
  const boardComponents = boardFiles.map(read).join("\n");
  const raceComponents = ["race", "button", "slider"]
    .map((name) => read(`www/ui/${name}.jsx`))
    .join("\n");
  const elements = [
    {
      name: "NQueens",
      tagName: "n-queens",
      description: "A backtracking search for N-Queens, one step at a time",
      slots: [{ name: "", description: "Fallback content, shown until the board is ready" }],
      ...describeElement(attributes, read("types/element.d.ts"), boardComponents, css),
    },
    {
      name: "NQueensRace",
      tagName: "n-queens-race",
      description: "Several searches on one clock",
      slots: [{ name: "", description: "An <n-queens> for each lane" }],
      ...describeElement(listRaceAttributes(), read(RACE_TYPES), raceComponents, css),
    },
  ];
  const module = {
    kind: "javascript-module",
    path: "dist/element.js",
    declarations: elements,
    exports: elements.map(({ name, tagName }) => ({
      kind: "custom-element-definition",
      name: tagName,
      declaration: { name },
    })),
  };
  return JSON.stringify({ schemaVersion: "1.0.0", modules: [module] }, null, 2);
}

/** @param {Attribute} attribute */
function declareProperty({ name, description, type, setterType }) {
  const declaration = setterType
    ? `get ${name}(): ${type};\n  set ${name}(value: ${setterType});`
    : `${name}: ${type};`;
  return `  /** ${description} */\n  ${declaration}\n`;
}

/** @param {string[]} names */
const unionOf = (names) => names.map((name) => `"${name}"`).join(" | ");

/** attributes.d.ts. @type {(attributes: Attribute[], algorithms: AlgorithmTable) => string} */
const attributeTypes = (attributes, algorithms) => `import type { Square } from "./index.js";

export type Algorithm = ${unionOf(algorithms.BACKTRACKING_ALGORITHMS)};

export type LocalAlgorithm = ${unionOf(algorithms.LOCAL_ALGORITHMS)};

/** Properties that mirror the attributes of the same names. */
export interface NQueensAttributes {
${attributes.map(declareProperty).join("")}}
`;

/**
 * @param {AttributeTable} table
 * @param {AlgorithmTable} algorithms
 * @param {string} css The element's styles.
 */
export function declarations(table, algorithms, css) {
  const attributes = listAttributes(table);
  return {
    "custom-elements.json": manifest(attributes, css),
    "attributes.d.ts": attributeTypes(attributes, algorithms),
  };
}
