/** The rules of C, for the interpreter. C++ is the same with the additions in ../cpp. */
import { fault } from "../interpreter/machine.js";
import { pointerTo } from "../interpreter/types.js";
import { callResult } from "./calls.js";
import { pointerCode } from "./code.js";
import { converted, operand } from "./conversions.js";
import { EXPRESSIONS } from "./expressions.js";
import { defaultCode } from "./initializers.js";
import { ownField } from "./members.js";
import { uninitialised } from "./memory.js";
import { assign, binary, choiceType, eitherPlace } from "./operators.js";
import { parsers } from "./parse.js";
import { pass, passVariadic, rank } from "./passing.js";
import { BOOL, COUNT, PRIMITIVES } from "./primitives.js";
import { program } from "./program.js";
import { followedFields, snapshot } from "./snapshot.js";
import { STATEMENTS } from "./statements.js";

/** @import { Parser } from "web-tree-sitter" */
/** @import { CPP } from "../cpp/additions.js" */
/** @import { Dialect, Type } from "../interpreter/model.js" */
/** @import { Parsers } from "./parse.js" */

/** @typedef {Dialect & Parsers & { cpp?: typeof CPP }} CDialect */

/** @type {Dialect["read"]} */
function read(t, node, type, cell) {
  if (type.kind === "array") return pointerCode(t, cell);
  if (type.kind === "class") return cell;
  return `(${cell} ?? ${t.call(uninitialised, t.link(node))})`;
}

/** @type {Dialect["checkedShift"]} */
function checkedShift(count, bits) {
  if (count < 0 || count >= bits) fault("badShift", { count, last: bits - 1 });
  return Number(count);
}

/** @type {Dialect["checkedDivisor"]} */
function checkedDivisor(divisor) {
  if (!divisor) fault("divisionByZero");
  return divisor;
}

/** @type {Dialect["implicit"]} */
function implicit(t, node, parameter) {
  if (parameter.implicit === "type") return t.link(parameter.type);
  return `() => ${defaultCode(t, node, parameter.type, "true")}`;
}

/** @type {(size: string, row: string, column: string, usesStreams: boolean) => string} */
function logLine(size, row, column, usesStreams) {
  if (!usesStreams) return `printf("NQ1 %d %d %d\\n", ${size}, ${row}, ${column});`;
  return `std::cout << "NQ1 " << ${size} << " " << ${row} << " " << ${column} << "\\n";`;
}

/** @type {(parser: Parser, cpp?: typeof CPP) => CDialect} */
export const cDialect = (parser, cpp) => ({
  ...parsers(parser, !!cpp),
  cpp,
  program,
  expressions: { ...EXPRESSIONS, ...cpp?.expressions },
  statements: { ...STATEMENTS, ...cpp?.statements },
  boolean: BOOL,
  libraryType(name, typeArguments) {
    if (name === "count") return COUNT;
    return /** @type {Type} */ (PRIMITIVES.get(name) ?? cpp?.classNamed(name, typeArguments));
  },
  typeArgument: (type) => (type.kind === "array" ? pointerTo(type.of) : type),
  hasReferences: !!cpp,
  isRightToLeft: true,
  read,
  operand,
  condition: (t, value) => t.convert(value, BOOL),
  converted,
  rank,
  pass,
  passVariadic,
  implicit,
  result: callResult,
  binary,
  assign,
  choiceType,
  eitherPlace,
  checkedDivisor,
  checkedShift,
  snapshot,
  fieldsOf: followedFields,
  ownField,
  logLine: (size, row, column, source) =>
    logLine(size, row, column, !!cpp && !/\bprintf\b/.test(source)),
});
