/** The code that tells the recorder about each call and each line. */

/** @import { Code, Expression } from "./model.js" */
/** @import { Translator } from "./translator.js" */

/** What a snapshot is if its value has too many items to follow. */
export const TOO_BIG = Symbol();

/** A getter gives JSON, `TOO_BIG`, or nothing for a variable that has no value yet. @type {import("../recorder.js").ValueReader} */
export const SNAPSHOTS = {
  fieldsOf: () => [],
  plain: (snapshot) => (snapshot === TOO_BIG ? undefined : (snapshot ?? "null")),
};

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
