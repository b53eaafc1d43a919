/** The rules of Java, for the interpreter. */
import { parse } from "../interpreter/syntax.js";
import { converted, operand, pass, rank } from "./conversions.js";
import { nonZero } from "./exceptions.js";
import { EXPRESSIONS } from "./expressions.js";
import { callResult } from "./invocations.js";
import { checkUnicodeEscapes } from "./literals.js";
import { ownField } from "./members.js";
import { binary, choiceType } from "./operators.js";
import { program } from "./program.js";
import { fieldsOf, snapshot } from "./snapshot.js";
import { STATEMENTS } from "./statements.js";
import { BOOLEAN, boxedType, signatureType } from "./types.js";

/** @import { Dialect } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */

/** @typedef {Dialect & { parseExpression(text: string, line: number): Node }} JavaDialect */

/** @type {(parser: import("web-tree-sitter").Parser) => JavaDialect} */
export const javaDialect = (parser) => ({
  parse(source) {
    checkUnicodeEscapes(source);
    return parse(parser, source);
  },
  parseAsWritten: (source) => parse(parser, source),
  parseExpression(text, firstLine) {
    const [statement] = parse(parser, `return ${text};`, { firstLine }).children;
    return statement.children[0];
  },
  program,
  expressions: EXPRESSIONS,
  statements: STATEMENTS,
  boolean: BOOLEAN,
  libraryType: signatureType,
  typeArgument: boxedType,
  hasReferences: false,
  isRightToLeft: false,
  takesArrayForDots: true,
  skipsAssertions: true,
  read: (_t, _node, _type, cell) => cell,
  operand,
  condition: (t, value) => t.convert(value, BOOLEAN),
  converted,
  rank,
  pass,
  passVariadic: (t, values, type) => `[${values.map((value) => t.convert(value, type).code)}]`,
  implicit: (t, _, { type }) => t.link(type),
  result: callResult,
  binary,
  choiceType,
  checkedDivisor: nonZero,
  checkedShift: (count, bits) => Number(BigInt(count) & BigInt(bits - 1)),
  snapshot,
  fieldsOf,
  ownField,
  logLine: (size, row, column) =>
    `System.out.println("NQ1 " + ${size} + " " + ${row} + " " + ${column});`,
});
