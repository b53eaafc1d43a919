/** The errors that the interpreter finds in a Java, C or C++ program. Each follows `diagnostic.place`. */

/** Those that a compiler reports too. */
const COMPILE_ERRORS = {
  syntax: "`{text}` can't be read.",
  missing: "a `{text}` is missing.",
  noBreakSpace:
    "there is a no-break space before `{text}`, as in code that is copied from a web page. Type a plain space in its place.",
  neverClosed: "a `{text}` is opened here, and never closed.",
  neverOpened: "a `{text}` closes something that was never opened.",
  outsideFunction: "`{text}` is outside every function. Look for a `}` too many above it.",
  outsideClass: "`{text}` is outside every class. Move it above its class's last `}`.",
  strayElse: "this `else` has no `if`. Look for a `;` after the `if`, or for missing braces.",
  unicodeEscape: "`\\u` must be followed by four hexadecimal digits, even in a comment.",
  keywordAsName: "`{text}` is a keyword, so it can't be a name.",
  notAStatement: "`{text}` is only a value, so it can't be a statement.",

  undeclared: "`{name}` is not declared, or not where this line can see it.",
  declaredTwice: "`{name}` is declared already.",
  declaredLater:
    "`{name}` is called before it is declared. Move it up, or put its prototype above.",
  usedTooEarly: "`{name}` is used above its own declaration. Move that up.",
  neverDefined: "`{name}` is declared, but has no body with these parameters.",
  defaultTwice: "the default value `{text}` is given in the prototype already. Leave it out here.",
  declaredAsFunction: "`{text}` is declared with `()`, so it is a function and not an object.",
  conflicting: "`{name}` was declared before with other types.",
  needsInclude: "`{name}` needs `#include <{header}>`.",
  cppHeader: "`{text}` is a header of C++, and this program is read as C.",
  needsStd: "`{name}` needs `std::` before it, or `using namespace std;` above.",
  needsImport: "`{name}` needs `import {path};`.",
  ambiguous: "`{name}` could be your variable or `std::{name}`. Give yours another name.",
  noMember: "`{type}` has no `{name}`.",
  noField: "`{type}` has no field `{name}`.",
  private: "`{name}` is private to `{owner}`.",
  needsObject: "`{name}` needs an object, and there is none here. Is a `static` missing?",
  badOverride: "`{name}` must be `public`, not `static`, and return `{type}`.",
  overridesNothing:
    "`{name}` is marked `@Override`, but overrides nothing. Check how it is written.",
  notCaptured: "the lambda uses `{name}`, but doesn't capture it.",
  changedCapture: "a lambda may use `{name}` only if nothing changes it.",

  wrongType: "`{text}` is of type `{found}`, where `{wanted}` is needed.",
  badOperands: [
    "`{operator}` doesn't work on `{left}` and `{right}`, in `{text}`.",
    "`{operator}` doesn't work on `{left}`, in `{text}`.",
  ],
  primitiveArgument: "a collection holds objects, so write `{wanted}` in place of `{found}`.",
  interface: "`{name}` is an interface, so `new` needs one of its classes.",
  tooLarge: "`{text}` is too large for the type `{type}`.",
  notAssignable: "`{text}` is no variable, so it can't be changed.",
  constant: "`{text}` is constant, so it can't be changed.",
  notConstMethod: "`{name}` is called on a constant object, so it must be declared `const`.",
  unsignedAbs: "`{text}` is unsigned, so `abs` can't take it. Cast each side to `int` first.",
  arrayAssigned: "`{text}` is an array, and can only be assigned one element at a time.",
  notIndexable: "`{name}` is of type `{type}`, so it takes no `[]`.",
  notIterable: "`{text}` is of type `{type}`, so a loop can't go through it.",
  notCallable: "`{name}` is no function, so it can't be called.",
  notConstant: "`{text}` must be a constant here.",
  repeatedCase: "two cases of the `switch` have the same value.",
  skippedByCase: "a later case jumps past the declaration of `{text}`. Put this case in braces.",
  nowhereToJump: "`{text}` is not inside a loop.",

  argumentCount: "the number of arguments is wrong: `{name}` takes {wanted}, and is given {found}.",
  noOverload: ["no `{name}` takes `({types})`.", "`{name}` needs arguments."],
  badReference: "a reference needs a variable of type `{type}`, and `{text}` is not one.",
  noReturnType: "`{name}` has no return type.",
  returnNeedsValue: "`{name}` must return a value of type `{type}`.",
  returnHasValue: "`{name}` is `void`, so it can't return a value.",
  mayNotReturn: "`{name}` can reach its end without a `return`.",
  unreachable: "`{text}` can never be reached.",
  unhandled: "`{name}` must be caught, or listed after `throws`.",
  neverCaught: "no `{name}` can reach this `catch`.",

  noValue: "`{text}` must be given a value where it is declared.",
  mayBeUnset: "`{name}` may not have been given a value yet.",
  finalUnset: "`{name}` is `final`, so this constructor must give it a value.",
  noLength: "the array `{text}` needs a length.",
  innerLength: "each length of an array but the first must be given.",
  globalLength: "the array `{text}` needs a constant length here.",
  variableLength: "the array `{text}` has no constant length, so it can't have an initialiser.",
  tooManyItems: "there are more values than places for them, at `{text}`.",
};

/** Those that a C or C++ compiler lets pass. The program may then do anything, even seem to work. */
const UNDEFINED_BEHAVIOUR = {
  outOfBounds: [
    "`{text}` goes out of bounds: the index is {index}, and only 0 to {last} exist.",
    "this goes out of bounds: the index is {index}, and only 0 to {last} exist.",
  ],
  empty: [
    "`{text}` goes out of bounds, since there are no elements.",
    "this needs an element, and there is none.",
  ],
  uninitialised: [
    "`{text}` is uninitialised: it is read before it has been given a value.",
    "an uninitialised element is read, before it has been given a value.",
  ],
  missingReturn: "`{name}` reached its end without a `return`, though it must return a value.",
  noResult: "the result of `{name}` is used, but it ended without a `return` of a value.",
  nullPointer: ["`{text}` follows a null pointer.", "this follows a null pointer."],
  released: [
    "`{text}` uses an array that was freed, or whose function has returned.",
    "this uses an array that was freed, or whose function has returned.",
  ],
  literalChanged: [
    "`{text}` changes a string literal. Keep the text in a `char` array instead.",
    "this changes a string literal. Keep the text in a `char` array instead.",
  ],
  badFree: "this frees memory twice, or memory that wasn't allocated.",
  negativeSize: "a length of {size} is asked for.",
  divisionByZero: "this divides by zero.",
  badShift: "this shifts by {count} bits, and only 0 to {last} are defined.",
  unterminated: "a string is read that doesn't end in `'\\0'`.",
  badRange: "these two iterators make no range.",
  erasedIterator: "an iterator is used after its element was erased.",
  missingKey: "`at` is given a key that isn't in the map.",
  notANumber: ["`{text}` is no number that fits an `int`.", "an empty string is no number."],
  formatArgument: "`{specifier}` has no argument.",
  formatType: "`{specifier}` is given a value of type `{found}`.",
  scanAddress: "`{specifier}` needs an address. Put `&` before the variable.",
};

const entries = Object.entries({
  place: ["Line {line}:", "In the call,"],
  ...COMPILE_ERRORS,
  ...UNDEFINED_BEHAVIOUR,
});

export const DIAGNOSTICS = Object.fromEntries(
  entries.map(([key, it]) => [`diagnostic.${key}`, it]),
);
