/** Common errors, each explained in a sentence. check/view/common-errors.js says which is which. */
export const ERRORS = {
  "explain.needsBlock":
    "After a line that ends in a colon, at least one line must be indented further. A comment doesn't count.",
  "explain.indentation":
    "Python reads indentation: the lines of one block must start with exactly the same spaces.",
  "explain.colon": "A line that starts with `if`, `for`, `while`, `else` or `def` ends in a colon.",
  "explain.equals": "One `=` gives a variable a value. To compare two values, write `==`.",
  "explain.bracket": "Each bracket that is opened must be closed, by one of the same kind.",
  "explain.token":
    "Something is missing or extra at that place, or just before it: often a bracket, a brace or a comma.",
  "explain.capitals": "Python writes `True`, `False` and `None` with a capital letter.",
  "explain.unknownName":
    "Nothing has that name here. Check its spelling and its capitals, and that it gets a value first.",
  "explain.noValueYet": "That variable is used before it has been given a value.",
  "explain.emptyList": "The list is empty, so nothing can be taken from it.",
  "explain.index":
    "That position is outside the list or array. Positions run from 0 to one less than its length.",
  "explain.key": "The set or the dictionary doesn't have that item.",
  "explain.none":
    "A value here is `None`, which is what a function gives if it ends without a `return`.",
  "explain.undefined":
    "A value here is `undefined`. That comes from a position outside an array, or from a function that ends without a `return`.",
  "explain.null":
    "A variable here is `null`: it was declared, but never given an object with `new`.",
  "explain.arguments": "A call must give one value for each parameter of the function.",
  "explain.notIterable":
    "A `for` loop needs a list or a range. To count up to n, write `range(n)`.",
  "explain.notList": "Square brackets pick an item from a list, and this value is no list.",
  "explain.notFunction":
    "Round brackets call a function, and this is none. Check the name before them.",
  "explain.noMethod":
    "This kind of value has no method of that name. A list has `append` and `pop`.",
  "explain.mixedTypes": "The two values are of different kinds, such as a number and a list.",
  "explain.constant": "A `const` can't be given another value. Declare it with `let`.",
  "explain.changedInLoop":
    "A collection was changed while a loop was going through it. Loop over a copy.",
};
