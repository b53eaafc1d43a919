/** What C++ adds to C's dialect: its library's classes and functions, and lambdas. */
import { decayed } from "../c/conversions.js";
import { describedType } from "../c/declarators.js";
import { initialCode } from "../c/initializers.js";
import { BOOL, CHAR, cellCountCode, SIZE } from "../c/primitives.js";
import { callStandard, callStandardMethod, hasOwnClass, standardFunctions } from "../c/standard.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { literal } from "../interpreter/translator.js";
import { libraryType as classType, isBig, isSameType, newType } from "../interpreter/types.js";
import { ALGORITHMS } from "./algorithms.js";
import { CLOCKS, countOf, durationType, TIME_POINT, UNITS } from "./chrono.js";
import { checkIncluded, checkUnambiguous } from "./headers.js";
import { lambda } from "./lambdas.js";
import { SEQUENCES } from "./sequences.js";
import { SORTED } from "./sorted.js";
import { STREAM_CONSTANTS, STREAM_FUNCTIONS, STREAMS } from "./streams.js";

/** @import { Initializer } from "../c/initializers.js" */
/** @import { Name } from "../c/names.js" */
/** @import { Expression, LibraryClass, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

const CLASSES = new Map(
  [...SEQUENCES, ...SORTED, ...STREAMS, TIME_POINT].map((it) => [it.name, it]),
);
const BARE_VECTOR = newType("deferred", "vector");
/** @type {Record<string, string>} */
const EMPLACING = { emplace_back: "push_back", emplace_front: "push_front" };

/** @type {(name: string, typeArguments: Type[]) => Type} */
function libraryType(name, typeArguments) {
  const type = classType(/** @type {LibraryClass} */ (CLASSES.get(name)), typeArguments);
  return name === "string" ? { ...type, arguments: [CHAR] } : type;
}

/** The type of the items that a container holds. @type {(type: Type) => Type | undefined} */
function listElement({ library, arguments: given }) {
  if (!library?.isCells || library.name === "pair") return undefined;
  return library.name.endsWith("map") ? libraryType("pair", given) : given[0];
}

/** `vector board(n, '.')` takes its items' type from its initialiser. @type {(type: Type, initializer: Initializer) => Type} */
function deduced(type, initializer = []) {
  if (type !== BARE_VECTOR) return type;
  const item = Array.isArray(initializer) ? initializer.at(1) : initializer.items?.at(0);
  const isPlain = item && item.type.kind !== "pointer" && item.type.kind !== "deferred";
  return isPlain ? libraryType("vector", [decayed(item).type]) : type;
}

/** The grammar takes a constant's name for a type's. @type {(t: Translator, node: Node) => number} */
function lengthArgument(t, node) {
  const isName = node.type === "type_descriptor";
  const { constant } = isName
    ? t.dialect.expressions.identifier(t, node.children[0])
    : t.expression(node);
  return Number(constant ?? compileError(node, "notConstant"));
}

/** @type {(t: Translator, node: Node, name: string, given: Node[]) => Type | undefined} */
function templateType(t, node, name, given) {
  const typeAt = (/** @type {number} */ at) =>
    given[at]?.type === "type_descriptor" ? describedType(t, given[at]) : unsupported(node);
  if (name === "function") return typeAt(0);
  if (name === "duration")
    return durationType(
      UNITS[given[1]?.text.replace("std::", "") ?? "seconds"] ?? unsupported(node),
      typeAt(0),
    );
  if (name === "time_point") return libraryType(name, []);
  if (name === "bitset" && given[0])
    return { ...libraryType(name, [BOOL]), length: lengthArgument(t, given[0]) };
  if (name === "array" && given[1])
    return { ...libraryType(name, [typeAt(0)]), length: lengthArgument(t, given[1]) };
  const library = CLASSES.get(name);
  if (!library || name === "manipulator") return undefined;
  if (name === "string") return libraryType(name, []);
  if (name === "vector" && given.length === 0) return BARE_VECTOR;
  if (given.length !== library.typeParameters.length) unsupported(node);
  const types = given.map((_, at) => typeAt(at));
  const hasOwnKey = /set|map/.test(name) && (hasOwnClass(types[0]) || types[0].kind === "pointer");
  const isHashless = name.startsWith("unordered") && types[0].library && types[0].name !== "string";
  if (hasOwnKey || isHashless || types.some((it) => it.kind === "array" || it.own?.destructor))
    unsupported(node);
  return libraryType(name, types);
}

/** @type {(t: Translator, node: Node, name: Name) => Type | undefined} */
function typeNamed(t, node, name) {
  const { text, parts, templateArguments } = name;
  const [first, member] = text.split("::");
  if (member === "size_type") return SIZE;
  if (member === "time_point") return libraryType(member, []);
  if (/^(const_)?iterator$/.test(member)) {
    const type =
      templateType(t, node, first, parts[0].fields.arguments?.children ?? []) ?? unsupported(node);
    return callStandardMethod(t, node, { type, code: "" }, "begin", [])?.type;
  }
  if (/^\w*seconds$/.test(text)) return durationType(UNITS[text]);
  // `array` and `list` are also names that programs forget to declare.
  if (node.type === "identifier" && text !== "string" && text !== "vector") return undefined;
  const type = /^o?stringstream$/.test(text)
    ? libraryType("ostream", [])
    : templateType(t, node, text, templateArguments);
  if (type) checkIncluded(t, node, name);
  return type;
}

/** The functions whose types a signature can't give. @type {(t: Translator, node: Node, name: Name, values: Expression[]) => Expression | undefined} */
function call(t, node, { text, parts, templateArguments }, values) {
  const [value] = values;
  if (/^numeric_limits::(max|min)$/.test(text)) {
    const type = describedType(t, parts[0].fields.arguments.children[0]);
    if (type.kind !== "integer") unsupported(node);
    const top = 2n ** BigInt(type.bits - Number(type.isSigned));
    const limit = text.endsWith("max") ? top - 1n : -top * BigInt(type.isSigned);
    return literal(node, type, isBig(type) ? limit : Number(limit));
  }
  if (/^(min|max)$/.test(text) && values.length === 2) {
    const [type] = templateArguments.map((it) => describedType(t, it));
    if (type)
      return callStandard(
        t,
        node,
        standardFunctions(t, text),
        values.map((it) => t.convert(it, type)),
      );
    // Whether `int64_t` is `long` or `long long` depends on the system.
    const areBig = values.every((it) => isBig(it.type) && it.type.isSigned === value.type.isSigned);
    if (!isSameType(value.type, values[1].type) && !areBig)
      compileError(node, "noOverload", {
        name: text,
        types: values.map((it) => it.type.name).join(", "),
      });
  }
  if (values.length !== 1) return undefined;
  if (text === "move")
    return {
      ...value,
      isMoved:
        !!value.type.library?.isCells &&
        !value.isConst &&
        !/^(pair|array|bitset)/.test(value.type.name),
    };
  if (text === "duration_cast") {
    const type = describedType(t, templateArguments[0]);
    const isWhole = type.arguments[0]?.kind === "integer";
    return {
      node,
      type,
      code: isWhole ? `(Math.trunc(${value.code} / ${type.length}) * ${type.length})` : value.code,
    };
  }
  if (!/^(begin|end|size)$/.test(text)) return undefined;
  if (value.type.kind !== "array") return callStandardMethod(t, node, value, text, []);
  if (text === "size") return { node, type: SIZE, code: `BigInt(${value.type.lengthCode})` };
  return {
    node,
    type: decayed(value).type,
    code: `${value.code}.plus(${text === "end" ? cellCountCode(value.type) : 0})`,
  };
}

/** The methods whose types a signature can't give. @type {(t: Translator, node: Node, object: Expression, name: string, values: Expression[]) => Expression | undefined} */
function methodCall(t, node, object, name, values) {
  const { type, code } = object;
  if (type.name === "duration" && name === "count") return { node, ...countOf(type, code) };
  const element = listElement(type);
  if (!name.startsWith("emplace") || !element) return undefined;
  const item = { node, type: element, code: initialCode(t, node, element, values, "false") };
  const plain = EMPLACING[name] ?? (/set|map/.test(`${type.library?.name}`) ? "insert" : "push");
  return callStandardMethod(t, node, object, plain, [item]);
}

/** The difference of two times, which no signature can give a unit. @type {(node: Node, operator: string, left: Expression, right: Expression) => Expression | undefined} */
function elapsed(node, operator, left, right) {
  const areTimes = [left, right].every(({ type }) => type.library === TIME_POINT);
  return areTimes && operator === "-"
    ? { node, type: durationType(1), code: `(${left.code} - ${right.code})` }
    : undefined;
}

export const CPP = {
  functions: { ...ALGORITHMS, ...STREAM_FUNCTIONS, ...CLOCKS },
  /** @type {Record<string, [type: string, value: unknown]>} */
  constants: { ...STREAM_CONSTANTS, "string::npos": ["size_t", 2n ** 64n - 1n] },
  expressions: { lambda_expression: lambda },
  libraryType,
  vectorOf: (/** @type {Type} */ element) => libraryType("vector", [element]),
  listElement,
  deduced,
  typeNamed,
  call,
  methodCall,
  elapsed,
  checkIncluded,
  checkUnambiguous,
};
