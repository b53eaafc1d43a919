/** How C and C++ turn a value into another type, copy it, or refer to it. */
import { cast, promoted } from "../interpreter/arithmetic.js";
import { callValue } from "../interpreter/calls.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { literal } from "../interpreter/translator.js";
import { DOUBLE, INT, isBig, isSameType, pointerTo } from "../interpreter/types.js";
import { constructed, defaultCode, listValue } from "./initializers.js";
import { copy, fromVoidPointer, isNull, NULL_POINTER, Pointer, toVoidPointer } from "./memory.js";
import { BOOL, BRACES, COUNT, cellType, isArithmetic } from "./primitives.js";
import { cppOf } from "./standard.js";

/** @import { Code, Dialect, Expression, Type } from "../interpreter/model.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** An array stands for a pointer to its first element. @type {(value: Expression) => Expression} */
export function decayed(value) {
  const { node, type, code, isConst, variable } = value;
  return type.kind === "array"
    ? { node, code, variable, type: pointerTo(type.of, isConst) }
    : value;
}

/** @type {Dialect["operand"]} */
export const operand = (t, value) => (value.type === BOOL ? cast(t, value, INT) : decayed(value));

/** An index or a length, as a JavaScript number. @type {(t: Translator, value: Expression) => Code} */
export function numberCode(t, value) {
  const { type, code, node } = operand(t, value);
  if (type.kind !== "integer") compileError(node, "wrongType", { found: type.name, wanted: "int" });
  return isBig(type) ? `Number(BigInt.asIntN(64, ${code}))` : code;
}

/** A `Pointer` to a value. One that has no place is given a cell. @type {(t: Translator, value: Expression) => Code} */
export function addressCode(t, { type, place, code }) {
  if (type.kind === "array") return code;
  if (!place) return `new ${t.link(Pointer)}([${code}], 0)`;
  return `(${[...place.setup, `new ${t.link(Pointer)}(${place.cells}, ${place.at})`].join(", ")})`;
}

/** The place that a `Pointer` is known to lead to. @type {(t: Translator, node: Expression["node"], type: Type, code: Code) => Expression} */
export function referred(t, node, type, code) {
  if (type.kind === "array") return { node, type, code };
  const pointer = t.temporary();
  return t.placed(node, type, {
    setup: [`${pointer} = ${code}`],
    cells: `${pointer}.cells`,
    at: `${pointer}.at`,
  });
}

/** @type {(type: Type) => boolean} */
const hasDestructor = ({ own, arguments: inner }) =>
  !!own?.destructor ||
  [...inner, ...(own?.fields ?? []).map(({ type }) => cellType(type))].some(hasDestructor);

/** A struct or a container is copied, unless it is a temporary. @type {(t: Translator, value: Expression) => Expression} */
function copied(t, { node, type, code, place, isMoved }) {
  if (place && hasDestructor(type)) unsupported(node.parent ?? node);
  if (isMoved && type.library) return { node, type, code: `${code}.splice(0)` };
  return { node, type, code: place ? t.call(copy, code) : code };
}

const isNullConstant = (/** @type {Expression} */ { type, constant }) =>
  type.kind === "null" || (type.kind === "integer" && Number(constant) === 0);

/** With a cast, and in C without one, more pointers can be converted. @type {(t: Translator, value: Expression, type: Type, isForced: boolean) => Expression | undefined} */
export function toPointer(t, value, type, isForced) {
  const { node, type: from, code } = decayed(value);
  if (isNullConstant(value)) return { node, type, code: t.link(NULL_POINTER) };
  if (from.kind !== "pointer") return undefined;
  if (isSameType(from, type)) return { node, type, code };
  const [source, target] = [from.of, type.of].map(cellType);
  if (target.kind === "void")
    return { node, type, code: t.call(toVoidPointer, code, t.link(source)) };
  if (!isForced) return undefined;
  if (isSameType(source, target)) return { node, type, code };
  if (source.kind !== "void") return undefined;
  if (target.library || target.own?.constructors.some((it) => it.node)) unsupported(node);
  const make = `(isZeroed) => ${defaultCode(t, node, target, "isZeroed")}`;
  return { node, type, code: t.call(fromVoidPointer, code, t.link(target), make) };
}

/** Wraps a function whose parameters differ from those wanted, as `std::function` does. @type {(t: Translator, value: Expression, type: Type) => Expression | undefined} */
function toFunction(t, value, type) {
  const { node } = value;
  if (value.type.kind !== "function" || value.type.parameters.length !== type.parameters.length)
    return undefined;
  if (isSameType(value.type, type)) return { node, type, code: value.code };
  const about = { node: node.parent ?? node, name: "", outer: t.body };
  const wrapper = t.functionCode(
    about,
    () => "",
    () => {
      const values = type.parameters.map((it, at) =>
        it.isReference
          ? referred(t, node, it.type, `passed[${at}]`)
          : { node, type: it.type, code: `passed[${at}]` },
      );
      const result = callValue(t, node, { ...value, code: "wrapped" }, values);
      return `return ${(type.of.kind === "void" ? result : t.convert(result, type.of)).code};`;
    },
  );
  return { node, type, code: `((wrapped) => ${wrapper})(${value.code})` };
}

/** @type {Dialect["converted"]} */
export function converted(t, value, type) {
  const { node, type: from, code } = decayed(value);
  if (from === BRACES) return listValue(t, value, type);
  if (type.kind === "pointer") return toPointer(t, value, type, !cppOf(t));
  if (type.kind === "function") return toFunction(t, value, type);
  if (type.kind === "class")
    return isSameType(from, type) ? copied(t, value) : constructed(t, node, type, [value], true);
  if (!isArithmetic(type)) return undefined;
  if (isArithmetic(from)) return cast(t, value, type);
  if (from.kind === "null") return cast(t, literal(node, INT, 0), type);
  if (type !== BOOL) return undefined;
  if (from.kind === "pointer") return { node, type, code: `(!${t.call(isNull, code)})` };
  // The input never fails.
  return from.name === "istream" ? { node, type, code: `(${code}, true)` } : undefined;
}

/** Whether a reference can be to the value itself. @type {(value: Expression, type: Type) => boolean} */
const isReferable = (value, type) =>
  isSameType(value.type, type) &&
  (!!value.place || type.kind === "array" || /stream$/.test(type.name));

/** @type {Dialect["rank"]} */
export function rank(t, value, { type, isReference, takesTemporary, isVariadic }) {
  if (isVariadic) return 0;
  if (isReference && isReferable(value, type)) return 0;
  if (isReference && !takesTemporary) return Infinity;
  const from = decayed(value).type;
  if (type.kind === "unknown") return Infinity;
  if (isSameType(from, type) || (type === COUNT && from.kind === "integer")) return 0;
  if (!converted(t, value, type)) return Infinity;
  if (from === BRACES) return type.kind === "class" ? 1 : 2;
  if (isArithmetic(from) && type === (from.kind === "floating" ? DOUBLE : promoted(from))) return 1;
  if (isBig(from) && isBig(type) && from.isSigned === type.isSigned) return 1;
  return type.kind === "class" ? 4 : 2 + Number(from.kind !== type.kind) / 2;
}

/** @type {(t: Translator, value: Expression, target: { type: Type, isConst?: boolean, takesTemporary?: boolean }) => Code} */
export function referenceCode(t, value, { type, isConst, takesTemporary }) {
  if (!isReferable(value, type)) {
    if (!takesTemporary) compileError(value.node, "badReference", { type: type.name });
    return addressCode(t, t.convert(value, type));
  }
  if (value.isConst && !isConst && !takesTemporary) compileError(value.node, "constant");
  if (value.variable && !isConst) value.variable.isChanged = true;
  return addressCode(t, value);
}

/** @type {Dialect["pass"]} */
export function pass(t, value, parameter, { run }) {
  // A library's signatures don't say which of their references are `const`.
  if (parameter.isReference)
    return referenceCode(t, run ? { ...value, isConst: false } : value, parameter);
  const { code } = t.convert(value, parameter.type);
  return parameter.type === COUNT ? `Number(${code})` : code;
}

/** Each goes with its type, for `printf` to check. @type {Dialect["passVariadic"]} */
export function passVariadic(t, values) {
  const pairs = values.map((written) => {
    if (written.type === BRACES) unsupported(written.node);
    const value = operand(t, written);
    const { type, code } =
      value.type.kind === "integer" ? cast(t, value, promoted(value.type)) : value;
    return `[${code}, ${t.link(type)}]`;
  });
  return `[${pairs.join(", ")}]`;
}
