/** Translates the code in a class: its initialisers, its constructors and its methods. */
import { callOwn } from "../interpreter/calls.js";
import { compileError } from "../interpreter/halt.js";
import { statementsCode } from "../interpreter/statements.js";
import { VOID } from "../interpreter/types.js";
import { FIELD, isStatic, membersOf, methodsIn, variableType } from "./classes.js";
import { isOverride } from "./declaration-rules.js";
import { constantCode } from "./enums.js";
import { checkFlow } from "./flow.js";
import { argumentsOf } from "./invocations.js";
import { declareParameter, initialValue } from "./variables.js";

/** @import { Callable, Code, Field, Variable } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */
/** @import { OwnType } from "./classes.js" */

/** @type {(t: Translator, declarator: Node) => Code} */
function fieldCode(t, { fields: { name, value }, line }) {
  if (!value) return "";
  const field = /** @type {Field | Variable} */ (t.scope.find(name.text));
  const { code, constant } = initialValue(t, value, field.type);
  if (field.isConst) field.constant = constant;
  const cell = field.kind === "field" ? `self.fields[${field.slot}]` : `${field.id}[0]`;
  return `$q.line = ${line}; ${cell} = ${code};`;
}

/**
 * A function that runs a class's initialisers in order: those of an object, or the static ones.
 * @type {(t: Translator, owner: OwnType, hasSelf: boolean) => Code}
 */
function initializerCode(t, owner, hasSelf) {
  /** @param {Node} member */
  function memberCode(member) {
    if (member.type === "enum_constant") return constantCode(t, owner, member);
    if (member.type === "static_initializer") return t.statement(member.children[0]);
    if (member.type === "block") return t.statement(member);
    if (!FIELD.test(member.type)) return "";
    const codes = member.all("declarator").map((it) => fieldCode(t, it));
    return codes.join("");
  }
  const members = membersOf(owner).filter((it) => isStatic(it) !== hasSelf);
  // The class's own node stands for its default constructor, so this takes the class's first word.
  const node = owner.own.node.parts[0] ?? owner.own.node;
  const about = { node, name: owner.name, result: VOID, owner, hasSelf, isConstructor: true };
  const translate = () => members.map(memberCode).join("");
  return t.functionCode(about, () => "", translate);
}

/** @type {(t: Translator, type: OwnType) => void} */
export function defineStatics(t, type) {
  const isLoaded = t.newId();
  t.top.declarations.push(isLoaded);
  t.functions.push(`const ${type.own.load} = () => {
    if (${isLoaded}) return;
    ${isLoaded} = true;
    (${initializerCode(t, type, false)})();
  };`);
}

/** @type {(t: Translator, type: OwnType) => void} */
export function defineFields(t, type) {
  t.functions.push(`const ${type.own.initialize} = ${initializerCode(t, type, true)};`);
}

/** @type {(t: Translator, owner: OwnType, block: Node) => Code} */
function constructorCode(t, { own: { initialize, constructors } }, block) {
  const [first, ...rest] = block.children;
  if (first?.type !== "explicit_constructor_invocation")
    return `${initialize}(self); ${statementsCode(t, block.children)}`;
  const values = argumentsOf(t, first);
  const start = first.text.startsWith("this")
    ? callOwn(t, first, constructors, values, "self").code
    : `${initialize}(self)`;
  return `${start}; ${statementsCode(t, rest)}`;
}

/** @type {(t: Translator, owner: OwnType, callable: Callable) => void} */
function defineCallable(t, owner, callable) {
  const { node, name, parameters, result, isMethod, id } = callable;
  // A method that Java writes itself has its code already.
  if (!node) return;
  const isConstructor = owner.own.constructors.includes(callable);

  const bind = () => {
    const load = isConstructor || !isMethod ? `${owner.own.load}();` : "";
    const codes = parameters.map((it) => declareParameter(t, it.node ?? node, variableType(it)));
    return load + codes.join("");
  };
  const translate = () => {
    // A constructor that isn't written has parameters only in a record, one for each field.
    if (node === owner.own.node)
      return `${owner.own.initialize}(self); Object.assign(self.fields, passed); return self;`;
    const block = node.fields.body ?? compileError(node, "missing", { text: "{" });
    const code = isConstructor
      ? `${constructorCode(t, owner, block)} return self;`
      : statementsCode(t, block.children);
    checkFlow(block, t.body);
    return code;
  };
  const { line } = node.fields.name;
  const about = { node, line, name, result, owner, hasSelf: isMethod, isConstructor };
  t.functions.push(`const ${id} = ${t.functionCode(about, bind, translate)};`);
  if (isOverride(callable)) t.setup.push(`${t.link(owner.own.overrides)}.${name} = ${id};`);
}

/** @type {(t: Translator, type: OwnType) => void} */
export function defineMethods(t, type) {
  for (const callable of [...type.own.constructors, ...methodsIn(type)])
    defineCallable(t, type, callable);
}
