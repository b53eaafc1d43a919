/**
 * Programs throw only at bad input, which Check doesn't give. So `throw` and `catch` are checked
 * for
 * errors, and a run that reaches one gives up.
 */
import { inOrder } from "../c/code.js";
import { described } from "../c/declarators.js";
import { Halt } from "../interpreter/halt.js";
import { giveUp } from "../interpreter/machine.js";
import { Scope } from "../interpreter/scope.js";

/** @import { LibraryClass, StatementHandler } from "../interpreter/model.js" */

export const EXCEPTION_NAMES =
  /^(exception|bad_alloc|invalid_argument|out_of_range|(runtime|logic|length|domain)_error)$/;
/** The faults at which a function of the real library may throw, such as `at` and `stoi`. */
const THROWING_FAULTS = /^(outOfBounds|empty|negativeSize|missingKey|notANumber)$/;

/** @type {LibraryClass} */
export const EXCEPTION = {
  name: "exception",
  typeParameters: [],
  methods: {
    "new(): void": () => ({}),
    "new(string): void": () => ({}),
    "what(): char*": () => giveUp("what()"),
  },
};

/** @type {StatementHandler} */
export function throwStatement(t, node) {
  const codes = node.children.map((thrown) => t.expression(thrown).code);
  return `${inOrder(...codes, t.call(giveUp, t.link(node.text)))};`;
}

/**
 * A fault in the program's own text, such as `board[9]`, is quoted. One in the library isn't.
 * @param {unknown} thrown
 */
function giveUpIfCaught(thrown) {
  const diagnostic = thrown instanceof Halt ? thrown.details.diagnostic : undefined;
  if (!diagnostic || !THROWING_FAULTS.test(diagnostic.key)) return;
  if (diagnostic.key === "notANumber" || !diagnostic.values.text) giveUp("catch");
}

/** @type {StatementHandler} */
export function tryStatement(t, node) {
  const code = t.statement(node.fields.body);
  for (const { fields } of node.children.filter(({ type }) => type === "catch_clause")) {
    t.within(new Scope(t.scope), t.body, () => {
      const [caught] = fields.parameters.children;
      const about = caught && described(t, caught);
      if (about?.name) t.declare(about.name, about.type);
      t.statement(fields.body);
    });
  }
  return `try {${code}} catch (thrown) { ${t.call(giveUpIfCaught, "thrown")}; throw thrown; }`;
}
