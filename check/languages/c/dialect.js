/** The rules of C, for the interpreter. C++ is the same with the additions in ../cpp. */
import { fault } from "../interpreter/machine.js";
import { pointerTo } from "../interpreter/types.js";
import { converted, operand, pass, passVariadic, rank } from "./conversions.js";
import { callResult, EXPRESSIONS } from "./expressions.js";
import { defaultCode } from "./initializers.js";
import { ownField } from "./members.js";
import { Pointer, uninitialised } from "./memory.js";
import { assign, binary, choiceType, eitherPlace } from "./operators.js";
import { parsers } from "./parse.js";
import { BOOL, COUNT, PRIMITIVES } from "./primitives.js";
import { program } from "./program.js";
import { fieldsOf, snapshot } from "./snapshot.js";
import { conditionClause, STATEMENTS } from "./statements.js";

/** @import { Dialect, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { CPP } from "../cpp/additions.js" */

/**
 * `parseExpression` reads text from a line of the program, whose `whole` text shows which names are variables.
 * @typedef {Dialect & { cpp?: typeof CPP, parseExpression(text: string, line: number, whole?: string): Node }} CDialect
 */

/** @type {Dialect["read"]} */
function read(t, node, type, cell) {
  if (type.kind === "array") return `new ${t.link(Pointer)}(${cell}, 0)`;
  return type.kind === "class" ? cell : `(${cell} ?? ${t.call(uninitialised, t.link(node))})`;
}

/** @type {Dialect["checkedShift"]} */
const checkedShift = (count, bits) =>
  count >= 0 && count < bits ? Number(count) : fault("badShift", { count, last: bits - 1 });

/** @type {(parser: import("web-tree-sitter").Parser, cpp?: typeof CPP) => CDialect} */
export const cDialect = (parser, cpp) => ({
  ...parsers(parser, !!cpp),
  cpp,
  program,
  expressions: { ...EXPRESSIONS, condition_clause: conditionClause, ...cpp?.expressions },
  statements: STATEMENTS,
  boolean: BOOL,
  libraryType: (name, typeArguments) =>
    /** @type {Type} */ (
      name === "count" ? COUNT : (PRIMITIVES.get(name) ?? cpp?.libraryType(name, typeArguments))
    ),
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
  implicit: (t, node, { implicit, type }) =>
    implicit === "type" ? t.link(type) : `() => ${defaultCode(t, node, type, "true")}`,
  result: callResult,
  binary,
  assign,
  choiceType,
  eitherPlace,
  checkedDivisor: (divisor) => divisor || fault("divisionByZero"),
  checkedShift,
  snapshot,
  fieldsOf,
  ownField,
  logLine: (size, row, column, source) =>
    cpp && !/\bprintf\b/.test(source)
      ? `std::cout << "NQ1 " << ${size} << " " << ${row} << " " << ${column} << "\\n";`
      : `printf("NQ1 %d %d %d\\n", ${size}, ${row}, ${column});`,
});
