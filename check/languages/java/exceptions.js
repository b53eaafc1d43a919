/** Java's exceptions, and the checks that throw them. */
import { Halt } from "../interpreter/halt.js";
import { machine } from "../interpreter/machine.js";
import { lineageOf } from "../interpreter/types.js";

/** @import { LibraryClass } from "../interpreter/model.js" */

/** The classes under each parent, which comes before them. The default package is `lang`. */
const CHILDREN = {
  Throwable: ["Exception", "Error"],
  Error: ["AssertionError"],
  Exception: ["RuntimeException", "InterruptedException", "io.IOException"],
  RuntimeException: [
    "ArithmeticException",
    "ArrayStoreException",
    "IllegalArgumentException",
    "IllegalStateException",
    "IndexOutOfBoundsException",
    "NegativeArraySizeException",
    "NullPointerException",
    "UnsupportedOperationException",
    "util.ConcurrentModificationException",
    "util.EmptyStackException",
    "util.NoSuchElementException",
  ],
  IllegalArgumentException: ["NumberFormatException", "util.IllegalFormatException"],
  IllegalFormatException: [
    "util.IllegalFormatConversionException",
    "util.MissingFormatArgumentException",
    "util.UnknownFormatConversionException",
  ],
  IndexOutOfBoundsException: ["ArrayIndexOutOfBoundsException", "StringIndexOutOfBoundsException"],
  NoSuchElementException: ["util.InputMismatchException"],
};
const MAX_MESSAGE = 300;

export class JavaException {
  line = machine.recorder.line;

  /** @param {string} name @param {string | null} [message] */
  constructor(name, message = null) {
    this.name = name;
    this.message = message;
  }

  toString() {
    const name = `${EXCEPTIONS.get(this.name)?.package}.${this.name}`;
    return this.message === null ? name : `${name}: ${this.message}`;
  }

  /** How the run ends if nothing catches it. */
  get halt() {
    const end = this.name === "ArrayIndexOutOfBoundsException" ? "outOfBounds" : "error";
    const message = `${this}`.replace(/^java\.\w+\./, "").slice(0, MAX_MESSAGE);
    return new Halt(end, { line: this.line, message });
  }
}

/** @type {(name: string, parent?: LibraryClass, inPackage?: string) => LibraryClass} */
const exceptionClass = (name, parent, inPackage = "lang") => ({
  name,
  package: `java.${inPackage}`,
  typeParameters: [],
  parents: parent ? [parent] : [],
  methods: {
    "new(): void": () => new JavaException(name),
    "new(text): void": (message) => new JavaException(name, message),
    "new(Throwable): void": (cause) => new JavaException(name, `${cause}`),
    "getMessage(): String": (exception) => exception.message,
    "printStackTrace(): void": (exception) => machine.print(`${exception}\n`),
  },
});

export const EXCEPTIONS = new Map([["Throwable", exceptionClass("Throwable")]]);
for (const [parent, children] of Object.entries(CHILDREN)) {
  for (const child of children) {
    const [name, inPackage] = child.split(".").reverse();
    EXCEPTIONS.set(name, exceptionClass(name, EXCEPTIONS.get(parent), inPackage));
  }
}

/** @type {(name: string, ancestor: string) => boolean} */
export function isSubclass(name, ancestor) {
  const library = EXCEPTIONS.get(name);
  return !!library && lineageOf(library).some((it) => it.name === ancestor);
}

/** @type {(name: string, message?: string) => never} */
export function raise(name, message) {
  throw new JavaException(name, message);
}

/** @type {<T>(value: T | null) => T} */
export const nonNull = (value) => value ?? raise("NullPointerException");

/** @type {<T>(divisor: T) => T} */
export function nonZero(divisor) {
  if (!divisor) raise("ArithmeticException", "/ by zero");
  return divisor;
}

/** @type {(index: number, length: number, name?: string) => number} */
export function checkedIndex(index, length, name = "IndexOutOfBoundsException") {
  if (index < 0 || index >= length)
    raise(name, `Index ${index} out of bounds for length ${length}`);
  return index;
}

/** @type {(array: unknown[] | null, index: number) => number} */
export const arrayIndex = (array, index) =>
  checkedIndex(index, nonNull(array).length, "ArrayIndexOutOfBoundsException");

/** @type {(from: number, to: number, length: number, name?: string) => void} */
export function checkRange(from, to, length, name = "ArrayIndexOutOfBoundsException") {
  if (from < 0 || from > to || to > length)
    raise(name, `Range [${from}, ${to}) out of bounds for length ${length}`);
  machine.spend(to - from);
}
