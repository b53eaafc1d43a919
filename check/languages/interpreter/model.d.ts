// What the interpreter's files share. It checks a program's types as a compiler does, translates the
// program to JavaScript that tests each access, and runs that under the recorder. Start at run.js.
import type { Function as Entry } from "built:judge";
import type { Scope } from "./scope.js";
import type { Node } from "./syntax.js";
import type { Translator } from "./translator.js";

/** A value of the running program. Its `Type` says what it is, which TypeScript can't know. */
// biome-ignore lint/suspicious/noExplicitAny: see above
export type Value = any;

/** JavaScript source text. */
export type Code = string;

/** Each kind has only the fields whose comment names it. */
export interface Type {
  kind:
    | "integer"
    | "floating"
    | "boolean"
    | "void"
    | "null"
    | "pointer"
    | "array"
    | "class"
    | "function"
    /** A type parameter in a library's signature. */
    | "variable"
    /** A type argument that the program left out. It matches every type. */
    | "unknown"
    /** A lambda or a list in braces, which gets its type from where it is used. */
    | "deferred";
  name: string;
  /** Integer and floating. */
  bits: number;
  isSigned: boolean;
  isCharacter?: boolean;
  /** Pointer and array: the element. Function: the result. */
  of: Type;
  /** Pointer: whether the element is `const`. */
  isConst?: boolean;
  /** A C array: its length, if it is constant, and code for its length, if it has one. */
  length?: number;
  lengthCode?: Code;
  /** A type argument in Java: whether it is written `? extends`. */
  isBound?: boolean;
  /** Class: one of these two. */
  library?: LibraryClass;
  own?: OwnClass;
  /** A library's class: its type arguments. */
  arguments: Type[];
  /** Function. */
  parameters: Parameter[];
  /** A function in Java: the name that its interface calls it by. */
  methodName?: string;
}

/** A library's functions by their signatures, such as `"get(int): T"`: see signatures.js. */
export type Library = Record<string, (...values: Value[]) => unknown>;

export interface LibraryClass {
  name: string;
  typeParameters: string[];
  parents?: LibraryClass[];
  /** Each takes the object first. Those named `new` are constructors. */
  methods: Library;
  /** C++: whether its value is a list of cells, and whether `[]` takes a position in that list. */
  isCells?: boolean;
  isIndexed?: boolean;
  /** Java only. */
  package?: string;
  statics?: Library;
  constants?: Record<string, [type: string, value: unknown]>;
}

/** A class or a struct that the program defines. */
export interface OwnClass {
  node: Node;
  members: Scope;
  fields: Field[];
  constructors: Callable[];
  /** Java: the class whose object an inner class's object belongs to. */
  outer?: Type;
  /** Java: runs the static initialisers, the first time. */
  load?: Code;
  /** Java: runs the initialisers of an object's fields. */
  initialize?: Code;
  /** Java: the running program's `toString`, `equals`, `hashCode` and `compareTo`. */
  overrides?: Library;
  /** C++. */
  destructor?: Callable;
  /** C++: the names of the functions and classes that may use its private members. */
  friends?: string[];
  isComplete?: boolean;
}

/** Every variable, field and element is `cells[at]`, once `setup` has run. */
export interface Place {
  setup: Code[];
  cells: Code;
  at: Code;
}

export interface Expression {
  node: Node;
  type: Type;
  code: Code;
  /** Its value, if a compiler would know it. */
  constant?: Value;
  /** Only if it can be assigned to, or referred to. */
  place?: Place;
  isConst?: boolean;
  /** The variable that it is, or is a part of. */
  variable?: Variable;
  /** The bytes of a C string literal. */
  text?: string;
  /** A list in braces. */
  items?: Expression[];
  /** The field that an item of such a list names, as in `{.size = 8}`. */
  designator?: string;
  /** A Java lambda. It gives nothing if it doesn't fit the function type. */
  adapt?: (type: Type) => Expression | undefined;
  /** Java: whether its type arguments are inferred, so that wider ones would do too. */
  isInferred?: boolean;
  /** C++: whether `std::move` gave it. */
  isMoved?: boolean;
  /** C++: whether it is an element of a `vector<bool>`. */
  isProxy?: boolean;
}

export interface Member {
  owner?: Type;
  isPrivate?: boolean;
}

export interface Variable extends Member {
  kind: "variable";
  name: string;
  node: Node;
  type: Type;
  /** In JavaScript it is a list of one cell, or for a reference a `Pointer`. */
  id: Code;
  /** The function that it is local to. */
  body?: Body;
  isReference?: boolean;
  isConst?: boolean;
  constant?: Value;
  isChanged?: boolean;
}

export interface Field extends Member {
  kind: "field";
  name: string;
  node: Node;
  type: Type;
  owner: Type;
  slot: number;
  isConst?: boolean;
  initializer?: Node;
  /** Java: the value of a final field, if a compiler would know it. */
  constant?: Value;
}

export interface Parameter {
  type: Type;
  name?: string;
  node?: Node;
  isReference?: boolean;
  isConst?: boolean;
  /** Whether a reference may be to a temporary value, as a `const` one may. */
  takesTemporary?: boolean;
  isVariadic?: boolean;
  defaultValue?: Node;
  /** A library's function may ask for more than the program passes: see signatures.js. */
  implicit?: "type" | "new";
}

/** A function, method or constructor of the program or of a library. */
export interface Callable extends Member {
  name: string;
  parameters: Parameter[];
  result: Type;
  returnsReference?: boolean;
  /** Whether it takes an object first. */
  isMethod?: boolean;
  /** A library's. */
  run?: Library[string];
  /** The program's: its name in JavaScript, and where it is first declared. */
  id?: Code;
  node?: Node;
  isDefined?: boolean;
  isExplicit?: boolean;
  /** C++: a method that leaves its object as it is. */
  isConst?: boolean;
  scope?: Scope;
  /** Where it is first called. */
  use?: Node;
}

export type Meaning =
  | Variable
  | Field
  | { kind: "functions"; overloads: Callable[] }
  | { kind: "type"; type: Type; constants?: Scope }
  /** A name that is refused where it is used. `text` is what the refusal quotes. */
  | { kind: "unsupported"; text: string };

/** A loop, a `switch` or a label, which `break` or `continue` can lead to. */
export interface Exit {
  id: Code;
  kind: "loop" | "switch" | "label";
  label?: string;
}

/** A function or a lambda while it is being translated. */
export interface Body {
  /** It stands for the function in the graph of calls. */
  node: Node;
  /** That of its definition, if `node` is a prototype. */
  line?: number;
  name: string;
  /** Undefined until a `return` shows it, for a lambda that doesn't declare it. */
  result?: Type;
  returnsReference?: boolean;
  /** The class that it belongs to, and whether it has an object of that class as `self`. */
  owner?: Type;
  hasSelf?: boolean;
  isConstructor?: boolean;
  /** C++: whether `self` is `const`. */
  isConst?: boolean;
  /** For a lambda: the function around it, and those of its variables that the lambda uses. */
  outer?: Body;
  captured: Map<Variable, Node>;
  parameters: Variable[];
  declarations: Code[];
  exits: Exit[];
}

export type ExpressionHandler = (t: Translator, node: Node) => Expression;
export type StatementHandler = (t: Translator, node: Node) => Code;

/** A translated program. */
export interface Program {
  main?: Callable;
  /** Code that runs `main`. */
  start?: Code;
  /** The functions that a call could start the program with. */
  entries: (Pick<Entry, "signature" | "owner"> & { callable: Callable })[];
  /** Code that evaluates a call in which `n` is the size, and gives its value as JSON. */
  call(text: string, size: number): Code;
}

/** All that differs between the languages. */
export interface Dialect {
  parse(source: string): Node;
  /** The same without expanding macros, or refusing headers. */
  parseAsWritten(source: string): Node;
  /** Whether a parameter can be a reference, as in C++. */
  hasReferences: boolean;
  program(t: Translator, root: Node): Program;
  expressions: Record<string, ExpressionHandler>;
  statements: Record<string, StatementHandler>;
  boolean: Type;
  /** A type in a library's signature. */
  libraryType(name: string, typeArguments: Type[]): Type;
  /** What a type parameter stands for, if it is given a value of this type. */
  typeArgument(type: Type): Type;
  /** gcc evaluates arguments and assignments from the right, and Java from the left. */
  isRightToLeft: boolean;
  /** Whether a parameter with `...` can be given one array in place of its items. */
  takesArrayForDots?: boolean;
  /** Java skips `assert` unless it is told not to. */
  skipsAssertions?: boolean;
  /** Code for the value in a cell. */
  read(t: Translator, node: Node, type: Type, cell: Code): Code;
  /** The value as an operator sees it: unboxed, or decayed to a pointer. */
  operand(t: Translator, value: Expression): Expression;
  condition(t: Translator, value: Expression): Expression;
  /** The value as an assignment converts it, or nothing if that isn't allowed. */
  converted(t: Translator, value: Expression, type: Type): Expression | undefined;
  /** How badly an argument fits: 0 if exactly, and Infinity if not at all. */
  rank(t: Translator, value: Expression, parameter: Parameter): number;
  pass(t: Translator, value: Expression, parameter: Parameter, callable: Callable): Code;
  passVariadic(t: Translator, values: Expression[], type: Type): Code;
  /** The argument for a parameter that a library's function asks for itself. */
  implicit(t: Translator, node: Node, parameter: Parameter): Code;
  /** What a call gives, if `code` makes that call. */
  result(t: Translator, node: Node, callable: Callable, code: Code, self?: Code): Expression;
  /** An operator on anything but two numbers. */
  binary(
    t: Translator,
    node: Node,
    operator: string,
    left: Expression,
    right: Expression,
  ): Expression | undefined;
  /** An assignment that is more than storing a value. */
  assign?(
    t: Translator,
    node: Node,
    operator: string,
    target: Expression,
    source: Expression,
  ): Expression | undefined;
  /** The one type of both results of `?:`, if they aren't both numbers. */
  choiceType(t: Translator, first: Expression, second: Expression): Type | undefined;
  /** The same `?:`, if it can be assigned to. */
  eitherPlace?(
    t: Translator,
    node: Node,
    test: Expression,
    first: Expression,
    second: Expression,
  ): Expression | undefined;
  checkedDivisor(divisor: Value): unknown;
  checkedShift(count: Value, bits: number): number;
  /** Code for a value as the recorder sends it, or nothing for a type that says nothing. */
  snapshot(t: Translator, value: Expression): Code | undefined;
  /** The fields of an object, or of the object that a value points to. */
  fieldsOf(t: Translator, value: Expression): [name: string, value: Expression][] | undefined;
  /** A field of the object that the present method was called on, or nothing if there is none. */
  ownField(t: Translator, node: Node, field: Field): Expression | undefined;
  /** A line that prints the log, from the names of the size, the row and the column. */
  logLine(size: string, row: string, column: string, source: string): string;
}
