/** New names for types. */
import { Halt, unsupported } from "../interpreter/halt.js";
import { isSameType } from "../interpreter/types.js";
import { baseOf, declared, described, describedType } from "./declarators.js";
import { nameIn } from "./functions.js";

/** @import { Code, StatementHandler, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** @type {(t: Translator, name: Node, type: Type) => void} */
function nameType(t, name, type) {
  const old = t.scope.names.get(name.text);
  // `typedef struct Board Board;` gives a struct the name that it has already.
  if (old?.kind === "type" && isSameType(old.type, type)) return;
  if (type.own && !type.name) type.name = name.text;
  t.scope.add(name, name.text, { kind: "type", type });
}

/**
 * Contest programs name types that they never use, such as `long double`. So if the interpreter
 * lacks the type, only a use of the name is refused.
 * @type {(t: Translator, node: Node, names: Node[], define: () => Code) => Code}
 */
function refusedOnlyIfUsed(t, node, names, define) {
  try {
    return define();
  } catch (thrown) {
    const isGap = thrown instanceof Halt && thrown.end === "unsupported";
    const definesMembers = node.text.includes("{");
    if (!isGap || definesMembers) throw thrown;
    const text = `${thrown.details.message}`;
    for (const name of names) t.scope.names.set(name.text, { kind: "unsupported", text });
    return "";
  }
}

/** @type {StatementHandler} */
export function typeDefinition(t, node) {
  const declarators = node.all("declarator");
  return refusedOnlyIfUsed(t, node, declarators.map(nameIn), () => {
    const base = baseOf(t, node);
    const steps = declarators.flatMap((declarator) => {
      const { name, type, setup, isReference } = declared(t, base, declarator);
      if (!name || isReference) unsupported(node);
      nameType(t, name, type);
      return setup;
    });
    return `${steps.join(";")};`;
  });
}

/** `using Board = vector<string>;` @type {StatementHandler} */
export function aliasDeclaration(t, node) {
  const { name, type } = node.fields;
  return refusedOnlyIfUsed(t, node, [name], () => {
    if (described(t, type).isReference) unsupported(node);
    nameType(t, name, describedType(t, type));
    return "";
  });
}
