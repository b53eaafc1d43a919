/** The code that tells the recorder about each call and each line. */

/** @import { Code, Expression } from "./model.js" */
/** @import { Translator } from "./translator.js" */

/** What a snapshot is if its value has too many items to follow. */
export const TOO_BIG = Symbol();

/**
 * JSON, or nothing for a variable that has no value yet.
 * @typedef {string | typeof TOO_BIG | undefined} Snapshot
 */

/** @type {import("../recorder.js").ValueReader} */
export const SNAPSHOTS = {
  fieldsOf: () => [],
  plain: (snapshot) => (snapshot === TOO_BIG ? undefined : (snapshot ?? "null")),
};

/**
 * Counts the changes to arrays and objects. Most lines make none, and then the last snapshots still
 * hold.
 */
let changes = 0;
/** @type {WeakMap<object, { changes: number, view: unknown, snapshot: Snapshot }>} */
const lastSnapshots = new WeakMap();

/** @type {<T>(value: T) => T} */
function noteChange(value) {
  changes++;
  return value;
}

/**
 * Wraps code that changes an array or an object, or whose value is about to.
 * @type {(t: Translator, code: Code) => Code}
 */
export const changing = (t, code) => (t.recorded.size > 0 ? t.call(noteChange, code) : code);

/**
 * `view` tells apart different snapshots of one object.
 * @type {(object: unknown, view: unknown, take: () => Snapshot) => Snapshot}
 */
export function remembered(object, view, take) {
  if (typeof object !== "object" || !object) return take();
  const last = lastSnapshots.get(object);
  if (last?.changes === changes && last.view === view) return last.snapshot;
  const snapshot = take();
  lastSnapshots.set(object, { changes, view, snapshot });
  return snapshot;
}

/** Every variable and field in scope, by name. @param {Translator} t */
function visibleValues(t) {
  /** @type {Map<string, Expression>} */
  const values = new Map();
  for (const scope of t.scope.chain().reverse()) {
    for (const [name, meaning] of scope.names) {
      const value =
        (meaning.kind === "variable" && t.valueOf(meaning.node, meaning)) ||
        (meaning.kind === "field" && t.dialect.ownField(t, meaning.node, meaning));
      if (value) values.set(name, value);
    }
  }
  return values;
}

/** An object's fields are followed as variables of their own. @param {Translator} t */
function gettersCode(t) {
  const getters = [...visibleValues(t)].flatMap(([name, whole]) => {
    const fields = t.dialect.fieldsOf(t, whole)?.map(([field, it]) => [`${name}.${field}`, it]);
    const parts = /** @type {[string, Expression][]} */ (fields ?? [[name, whole]]);
    return parts.flatMap(([partName, value]) => {
      const snapshot = t.dialect.snapshot(t, value);
      return snapshot ? `[${JSON.stringify(partName)}]: () => ${snapshot}` : [];
    });
  });
  return `{${getters.join(", ")}}`;
}

/** @type {(t: Translator) => Code} */
export function enterCode(t) {
  const { node, name, parameters, line = node.line } = t.body;
  if (!t.recorded.has(node)) return "const $f = $q.help(true);";
  const about = JSON.stringify([name, t.recorded.get(node), parameters.map((it) => it.name)]);
  return `const $f = $q.enter(true, ${about}, ${line}, ${gettersCode(t)});`;
}

/** @type {(t: Translator, line: number) => Code} */
export function stepCode(t, line) {
  if (!t.recorded.has(t.body.node)) return `$q.tick(${line});`;
  return `if ($q.step($f, ${line})) $q.at($f, ${gettersCode(t)});`;
}
