/** The expressions that Java, C and C++ share: operators and assignments. */
import { arithmetic, cast, commonType, computed, signed } from "./arithmetic.js";
import { compileError, unsupported } from "./halt.js";
import { changing } from "./recording.js";
import { literal } from "./translator.js";
import { INT, isNumeric, isSameType } from "./types.js";

/** @import { Expression, ExpressionHandler, Place } from "./model.js" */
/** @import { Node } from "./syntax.js" */
/** @import { Translator } from "./translator.js" */

/** C++ has words for some operators. @type {Record<string, string>} */
const SPELLED = { and: "&&", or: "||", not: "!", xor: "^", bitand: "&", bitor: "|", not_eq: "!=" };

const operatorOf = (/** @type {Node} */ { fields: { operator } }) =>
  SPELLED[operator.text] ?? operator.text;

/** @type {(node: Node, operator: string, ...operands: Expression[]) => never} */
export function badOperands(node, operator, ...operands) {
  // A library's class may have operators that the interpreter lacks.
  if (operands.some(({ type }) => type.kind === "unknown" || type.kind === "deferred"))
    unsupported(node);
  const [left, right = ""] = operands.map(({ type }) => type.name);
  compileError(node, "badOperands", { operator, left, right });
}

/** @type {(t: Translator, node: Node, operator: string, left: Expression, right: Expression) => Expression} */
export function binary(t, node, operator, left, right) {
  const special = t.dialect.binary(t, node, operator, left, right);
  if (special) return special;
  const [a, b] = [left, right].map((value) => t.dialect.operand(t, value));
  const areNumbers = isNumeric(a.type) && isNumeric(b.type);
  return (
    (areNumbers && arithmetic(t, node, operator, a, b)) || badOperands(node, operator, left, right)
  );
}

/** @type {ExpressionHandler} */
function binaryExpression(t, node) {
  const operator = operatorOf(node);
  if (operator === "<=>") unsupported(node);
  const [left, right] = [node.fields.left, node.fields.right].map((it) => t.expression(it));
  if (operator !== "&&" && operator !== "||") return binary(t, node, operator, left, right);
  const [a, b] = [left, right].map((value) => t.dialect.condition(t, value));
  return computed(t, node, t.dialect.boolean, `(${a.code} ${operator} ${b.code})`, [a, b]);
}

/** @type {ExpressionHandler} */
function unaryExpression(t, node) {
  const operator = operatorOf(node);
  const value = t.expression(node.children[0]);
  if (operator === "!") {
    const condition = t.dialect.condition(t, value);
    return computed(t, node, t.dialect.boolean, `(!${condition.code})`, [condition]);
  }
  const operand = t.dialect.operand(t, value);
  if (operand.type.kind === "class") unsupported(node);
  const result = isNumeric(operand.type) && signed(t, node, operator, operand);
  return result || badOperands(node, operator, value);
}

/** The place that an assignment changes. @type {(target: Expression) => Place} */
export function changedPlace({ node, place, isConst, variable }) {
  if (!place) compileError(node, "notAssignable");
  if (isConst) compileError(node, "constant");
  if (variable) variable.isChanged = true;
  return place;
}

/**
 * Stores what `compute` makes of a place's value. The place is worked out only once.
 * @type {(t: Translator, node: Node, target: Expression, compute: (old: Expression) => Expression, first?: string[]) => Expression}
 */
function store(t, node, target, compute, first = []) {
  const { setup, cells, at } = changedPlace(target);
  const value = compute(t.placed(target.node, target.type, { setup: [], cells, at }));
  const stored = cells === target.variable?.id ? value.code : changing(t, value.code);
  const steps = [...first, ...setup, `${cells}[${at}] = ${stored}`];
  // In C++ the result is the place itself, and can be passed by reference.
  return {
    node,
    type: target.type,
    code: `(${steps.join(", ")})`,
    place: { setup: steps, cells, at },
  };
}

/**
 * `x += y` casts its result back to the type of `x`.
 * @type {(t: Translator, node: Node, operator: string, old: Expression, source: Expression) => Expression}
 */
function combined(t, node, operator, old, source) {
  const result = binary(t, node, operator, old, source);
  const { type } = old.type.kind === "class" ? t.dialect.operand(t, old) : old;
  const isCast = isNumeric(result.type) && isNumeric(type);
  return t.convert(isCast ? cast(t, result, type) : result, old.type);
}

/** @type {ExpressionHandler} */
function assignment(t, node) {
  const operator = operatorOf(node).slice(0, -1);
  const target = t.expression(node.fields.left);
  const written = t.expression(node.fields.right);
  if (target.variable) t.noteCall(target.variable.node, written.node);
  const special = t.dialect.assign?.(t, node, operator, target, written);
  if (special) return special;

  let source = operator ? written : t.convert(written, target.type);
  const first = [];
  if (t.dialect.isRightToLeft && source.constant === undefined) {
    const saved = t.temporary();
    first.push(`${saved} = ${source.code}`);
    source = { node: source.node, type: source.type, code: saved };
  }
  const compute = (/** @type {Expression} */ old) =>
    operator ? combined(t, node, operator, old, source) : source;
  return store(t, node, target, compute, first);
}

/** `++` and `--`. @type {ExpressionHandler} */
function update(t, node) {
  const target = t.expression(node.children[0]);
  const operator = node.has("++") ? "+" : "-";
  const { type } = t.dialect.operand(t, target);
  if (type.own) unsupported(node);
  if (!isNumeric(type) && type.kind !== "pointer") badOperands(node, operator + operator, target);
  const before = t.temporary();
  const after = store(t, node, target, (old) => {
    const saved = { node: old.node, type: old.type, code: `(${before} = ${old.code})` };
    return combined(t, node, operator, saved, literal(node, INT, 1));
  });
  const isPostfix = node.parts[0] === node.children[0];
  return isPostfix ? { node, type: target.type, code: `(${after.code}, ${before})` } : after;
}

/**
 * The one type that two alternatives are converted to.
 * @type {(t: Translator, first: Expression, second: Expression) => import("./model.js").Type | undefined}
 */
export function typeOfEither(t, first, second) {
  const special = t.dialect.choiceType(t, first, second);
  if (special) return special;
  if (isSameType(first.type, second.type)) return first.type;
  const [a, b] = [first, second].map((value) => t.dialect.operand(t, value).type);
  return isNumeric(a) && isNumeric(b) ? commonType(a, b) : undefined;
}

/** `?:` @type {ExpressionHandler} */
function choice(t, node) {
  const { condition, consequence, alternative } = node.fields;
  if (!consequence) unsupported(node);
  const test = t.dialect.condition(t, t.expression(condition));
  const options = [consequence, alternative].map((it) => t.expression(it));
  const place = t.dialect.eitherPlace?.(t, node, test, options[0], options[1]);
  if (place) return place;
  const type = typeOfEither(t, options[0], options[1]) ?? badOperands(node, "?:", ...options);
  const [a, b] = options.map((it) => (type.kind === "void" ? it : t.convert(it, type)));
  return computed(t, node, type, `(${test.code} ? ${a.code} : ${b.code})`, [test, a, b]);
}

/** @type {Record<string, ExpressionHandler>} */
export const SHARED_EXPRESSIONS = {
  true: (t, node) => literal(node, t.dialect.boolean, true),
  false: (t, node) => literal(node, t.dialect.boolean, false),
  parenthesized_expression: (t, node) => t.expression(node.children[0]),
  binary_expression: binaryExpression,
  unary_expression: unaryExpression,
  assignment_expression: assignment,
  update_expression: update,
  conditional_expression: choice,
  ternary_expression: choice,
};
