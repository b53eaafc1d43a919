/** What Java's compiler demands of a program's declarations, where learners often slip. */
import { compileError } from "../interpreter/halt.js";
import { FIELD, isStatic, membersOf, methodsIn } from "./classes.js";
import { OBJECT } from "./types.js";

/** @import { Callable } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { OwnType } from "./classes.js" */

const ACCESS = ["public", "protected", "private"];
const KEYWORDS = new Set(
  `abstract assert boolean break byte case catch char class const continue default do double enum
  extends false final finally float for goto if implements import instanceof int interface long
  native new null package private protected public return short static super switch synchronized
  this throw throws transient true try void volatile while`.split(/\s+/),
);

/** How each method that the library calls must be declared. */
const OVERRIDES = new Map([
  ["toString", { result: "String", count: 0 }],
  ["hashCode", { result: "int", count: 0 }],
  ["equals", { result: "boolean", count: 1 }],
  ["compareTo", { result: "int", count: 1 }],
]);

/**
 * Whether a method takes the place of one that `Object` or `Comparable` declares.
 * @type {(method: Callable) => boolean}
 */
export function isOverride({ name, parameters, owner }) {
  if (OVERRIDES.get(name)?.count !== parameters.length) return false;
  if (name === "equals") return parameters[0].type.library === OBJECT.library;
  if (name !== "compareTo") return true;
  const interfaces = owner?.own?.node.fields.interfaces?.text ?? "";
  return interfaces.includes(`Comparable<${parameters[0].type.name}>`);
}

/** @type {(method: Callable, owner: OwnType) => void} */
function checkOverride(method, owner) {
  const { name, node, result, isMethod } = method;
  if (!node) return;
  if (isOverride(method)) {
    const wanted = OVERRIDES.get(name)?.result;
    if (!node.has("public") || !isMethod || result.name !== wanted)
      compileError(node.fields.name, "badOverride", { name, type: wanted });
    return;
  }
  const isAccessor = owner.own.node.type === "record_declaration";
  const mayOverride = isAccessor || name === "clone" || name === "finalize";
  if (node.has("@Override") && !mayOverride) compileError(node, "overridesNothing", { name });
}

/** @param {Node} member */
function checkModifiers(member) {
  const modifiers = member.child("modifiers");
  if (!modifiers) return;
  const misspelt = modifiers.parts.find(({ text }) => text === "@override");
  if (misspelt) compileError(misspelt, "undeclared", { name: "override" });
  const words = modifiers.parts.map(({ text }) => text);
  const accessWords = words.filter((word) => ACCESS.includes(word));
  if (accessWords.length > 1 || new Set(words).size < words.length)
    compileError(modifiers, "syntax");
}

/**
 * Whether a constructor or a block has an assignment to a field.
 * @type {(code: Node, name: string) => boolean}
 */
function assigns(code, name) {
  const parameters = code.fields.parameters?.descendants() ?? [];
  const isHidden = parameters.some(({ text }) => text === name);
  return code.descendants().some(({ type, fields }) => {
    if (type !== "assignment_expression") return false;
    const target = fields.left;
    return target.fields.field?.text === name || (target.text === name && !isHidden);
  });
}

const callsAnother = (/** @type {Node} */ { fields: { body } }) =>
  /^this\s*\(/.test(body.children[0]?.text ?? "");

/**
 * A final field without a value needs one from an initialiser's block, or from each constructor.
 * @type {(field: Node, members: Node[]) => void}
 */
function checkFinalField(field, members) {
  const blockType = isStatic(field) ? "static_initializer" : "block";
  const blocks = members.filter(({ type }) => type === blockType);
  const constructors = members.filter(({ type }) => type === "constructor_declaration");
  for (const { fields } of field.all("declarator")) {
    const name = fields.name.text;
    if (fields.value || blocks.some((it) => assigns(it, name))) continue;
    if (isStatic(field) || constructors.length === 0) compileError(fields.name, "noValue");
    const forgetful = constructors.find((it) => !callsAnother(it) && !assigns(it, name));
    if (forgetful) compileError(forgetful, "finalUnset", { name });
  }
}

/** @type {(type: OwnType) => void} */
export function checkClass(type) {
  const members = membersOf(type);
  for (const member of members) {
    checkModifiers(member);
    if (FIELD.test(member.type) && member.has("final")) checkFinalField(member, members);
  }
  for (const method of methodsIn(type)) checkOverride(method, type);
}

/**
 * If `main` is in a class, every method and field must be in one.
 * @param {Node} root
 */
export function checkTopLevel(root) {
  for (const node of root.children) {
    const isMember = node.type === "method_declaration" || FIELD.test(node.type);
    if (isMember || node.child("modifiers")?.has("static")) compileError(node, "outsideClass");
  }
}

/**
 * The parser takes a keyword for a name, where only a name could stand.
 * @param {Node} root
 */
export function checkNames(root) {
  for (const node of root.descendants()) {
    if (!node.type.endsWith("identifier")) continue;
    if (KEYWORDS.has(node.text)) compileError(node, "keywordAsName");
  }
}
