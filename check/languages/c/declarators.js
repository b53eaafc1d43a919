/** Reads the type that a declaration gives to a name. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { arrayOf, functionType, pointerTo, VOID } from "../interpreter/types.js";
import { numberCode } from "./conversions.js";
import { checkHasBool, lookUp, unknownName } from "./names.js";
import { parametersOf } from "./parameters.js";
import { AUTO, PRIMITIVES, sizedType } from "./primitives.js";
import { enumType, recordType } from "./records.js";
import { cppOf } from "./standard.js";

/** @import { Code, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/**
 * @typedef {object} Declared
 * @property {Type} type
 * @property {Node} [name]
 * @property {boolean} [isConst]
 * @property {boolean} [isReference] For a function, this is about its result.
 * @property {boolean} [takesTemporary]
 * @property {Node} [parameterList] A function's.
 * @property {Code[]} setup Works out the lengths of arrays that aren't constant.
 */

const hasConst = (/** @type {Node} */ node) => node.has("const") || node.has("constexpr");

/** @type {(t: Translator, node: Node) => Type | undefined} */
export function typeNamed(t, node) {
  const name = lookUp(t, node);
  if (name.meaning) return name.meaning.kind === "type" ? name.meaning.type : undefined;
  return PRIMITIVES.get(name.text) ?? cppOf(t)?.standardType(t, node, name);
}

/** @type {(t: Translator, node: Node) => Type} */
export function specifiedType(t, node) {
  if (node.type === "sized_type_specifier") return sizedType(node);
  if (node.text === "auto") return AUTO;
  if (/^(struct|class)_specifier$/.test(node.type)) return recordType(t, node);
  if (node.type === "enum_specifier") return enumType(t, node);
  if (!/^(primitive_type|template_type|\w*identifier)$/.test(node.type)) unsupported(node);
  const name = lookUp(t, node);
  if (name.meaning && name.meaning.kind !== "type") unsupported(node.parent ?? node);
  if (node.text === "bool" && !name.meaning) checkHasBool(t, node);
  return typeNamed(t, node) ?? unknownName(t, node, name, "type");
}

/**
 * What stands before the declarators, such as `const int`.
 * @type {(t: Translator, node: Node) => Declared}
 */
export function baseOf(t, node) {
  const type = node.fields.type ? specifiedType(t, node.fields.type) : VOID;
  return { type, isConst: hasConst(node), setup: [] };
}

/**
 * A length that isn't constant is added to `setup`.
 * @type {(t: Translator, of: Type, size: Node | undefined, setup: Code[]) => Type}
 */
export function arrayType(t, of, size, setup) {
  if (of.kind === "array" && !of.lengthCode)
    compileError(size?.parent ?? t.body.node, "innerLength");
  if (!size) return arrayOf(of);
  const length = t.expression(size);
  if (length.constant < 0) compileError(size, "negativeSize", { size: length.constant });
  const code = numberCode(t, length);
  if (length.constant !== undefined) return arrayOf(of, Number(length.constant));
  const saved = t.temporary();
  setup.push(`${saved} = ${code}`);
  return arrayOf(of, undefined, saved);
}

/**
 * Applies a declarator, such as `*rows[8]`, from the outside in.
 * @type {(t: Translator, base: Declared, node?: Node) => Declared}
 */
export function declared(t, base, node) {
  if (!node) return base;
  const { type, isConst } = base;
  const inner = node.fields.declarator;
  switch (node.type.replace("abstract_", "")) {
    case "init_declarator":
      return declared(t, base, inner);
    case "parenthesized_declarator":
      return declared(t, base, node.children[0]);
    case "pointer_declarator": {
      // A pointer to a function is used just as the function is.
      const pointer = type.kind === "function" || type === AUTO ? type : pointerTo(type, isConst);
      return declared(t, { type: pointer, isConst: hasConst(node), setup: base.setup }, inner);
    }
    case "reference_declarator": {
      const takesTemporary = isConst || node.has("&&");
      return declared(t, { ...base, isReference: true, takesTemporary }, node.children[0]);
    }
    case "array_declarator": {
      const setup = [...base.setup];
      const array = arrayType(t, type, node.fields.size, setup);
      return declared(t, { ...base, type: array, setup }, inner);
    }
    case "function_declarator": {
      const parameterList = node.fields.parameters;
      const trailing = node.child("trailing_return_type");
      const result = trailing ? describedType(t, trailing.children[0]) : type;
      const signature = functionType(result, parametersOf(t, parameterList));
      return declared(t, { ...base, type: signature, isConst: false, parameterList }, inner);
    }
    default:
      return { ...base, name: node };
  }
}

/** A type without a name, as in a cast. @type {(t: Translator, node: Node) => Declared} */
export const described = (t, node) => declared(t, baseOf(t, node), node.fields.declarator);

/** @type {(t: Translator, node: Node) => Type} */
export function describedType(t, node) {
  const { type, setup } = described(t, node);
  if (setup.length > 0) unsupported(node);
  return type;
}
