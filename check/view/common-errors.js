/** Explains the errors that beginners meet most. Browsers word JavaScript's in several ways. */
import { translate } from "./strings.js";

/** The first that matches is used. @type {[RegExp, string][]} */
const ERRORS = [
  [
    /^invalid non-printable character U\+3000|^(invalid|Unexpected) character '[！-～、。【】‘’“”]'/,
    "fullWidth",
  ],
  [/^expected an indented block/, "needsBlock"],
  [/^(unexpected indent|unindent|inconsistent use of tabs)|^IndentationError/, "indentation"],
  [/^expected ':'/, "colon"],
  [/Maybe you meant '=='|^Assigning to rvalue/, "equals"],
  [/was never closed|^unmatched|^closing parenthesis/, "bracket"],
  [/^(Unexpected token|invalid syntax)/, "token"],
  [/^NameError: name '(true|false|null|none)'/, "capitals"],
  [/^UnboundLocalError|before initialization|uninitialized variable/, "noValueYet"],
  [/^(NameError|ReferenceError)/, "unknownName"],
  [/pop from (an )?empty|NoSuchElementException|EmptyStackException/, "emptyList"],
  [/^IndexError|IndexOutOfBounds|out_of_range/, "index"],
  [/^KeyError|not in list/, "key"],
  [/NoneType/, "none"],
  [/NullPointerException/, "null"],
  [/ConcurrentModification|changed size during/, "changedInLoop"],
  [/^TypeError.*positional argument/, "arguments"],
  [/'int' object is not iterable/, "notIterable"],
  [/is not subscriptable/, "notList"],
  [/is not (callable|a function)/, "notFunction"],
  [/^TypeError.*undefined/, "undefined"],
  [/^AttributeError: 'list'/, "noMethod"],
  [/unsupported operand|can only concatenate|not supported between/, "mixedTypes"],
  [/^TypeError.*(to const|readonly property)/, "constant"],
];

/** Which of the common errors a message is about, if any. @param {string} message */
export const nameOfError = (message) => ERRORS.find(([pattern]) => pattern.test(message))?.[1];

/** A sentence about an error's message, if it is a common one. @param {string} message */
export function explainError(message) {
  const name = nameOfError(message);
  return name && translate(`explain.${name}`);
}
