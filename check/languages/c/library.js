/** The part of C's standard library that exercises use, with a few functions from Windows. */
import { Halt } from "../interpreter/halt.js";
import { giveUp, machine } from "../interpreter/machine.js";
import { BYTE_FUNCTIONS } from "./bytes.js";
import { cellIndex, NULL_POINTER, onHeap, Pointer } from "./memory.js";
import { format, scan } from "./printf.js";
import { newCString, printBytes, readCString, writeCString } from "./text.js";

/** @import { Library } from "../interpreter/model.js" */

const RAND_MAX = 2 ** 31 - 1;
const CLOCKS_PER_SEC = 1_000_000;
const STANDARD_FILE = new Pointer([NULL_POINTER], 0);

const nothing = () => 0;
const printChar = (/** @type {number} */ char) =>
  printBytes(String.fromCharCode(char & 255)) && char & 255;
const readChar = () => machine.read(/./s).charCodeAt(0);
const numberAtStart = (/** @type {Pointer} */ text) => Number.parseInt(readCString(text), 10) || 0;
const matches = (/** @type {RegExp} */ pattern) => (/** @type {number} */ char) =>
  Number(pattern.test(String.fromCharCode(char)));

/** @type {(a: string, b: string) => number} */
export const compareTexts = (a, b) => Number(a > b) - Number(a < b);

/** @type {Record<string, [type: string, value: unknown]>} */
export const CONSTANTS = {
  EOF: ["int", -1],
  EXIT_SUCCESS: ["int", 0],
  EXIT_FAILURE: ["int", 1],
  RAND_MAX: ["int", RAND_MAX],
  CLOCKS_PER_SEC: ["long", BigInt(CLOCKS_PER_SEC)],
  CHAR_BIT: ["int", 8],
  INT_MAX: ["int", 2 ** 31 - 1],
  INT_MIN: ["int", -(2 ** 31)],
  UINT_MAX: ["unsigned", 2 ** 32 - 1],
  LONG_MAX: ["long", 2n ** 63n - 1n],
  LLONG_MAX: ["long", 2n ** 63n - 1n],
  LONG_MIN: ["long", -(2n ** 63n)],
  LLONG_MIN: ["long", -(2n ** 63n)],
  stdin: ["FILE*", STANDARD_FILE],
  stdout: ["FILE*", STANDARD_FILE],
  stderr: ["FILE*", STANDARD_FILE],
};

/** @type {Library} */
const INPUT_AND_OUTPUT = {
  "printf(char*, A...): int": (pattern, values) => printBytes(format(readCString(pattern), values)),
  "printf_s(char*, A...): int": (pattern, values) =>
    printBytes(format(readCString(pattern), values)),
  "fprintf(FILE*, char*, A...): int": (_, pattern, values) =>
    printBytes(format(readCString(pattern), values)),
  "sprintf(char*, char*, A...): int": (target, pattern, values) => {
    const text = format(readCString(pattern), values);
    writeCString(target, text);
    return text.length;
  },
  "snprintf(char*, count, char*, A...): int": (target, room, pattern, values) => {
    const text = format(readCString(pattern), values);
    if (room > 0) writeCString(target, text.slice(0, room - 1));
    return text.length;
  },
  "puts(char*): int": (text) => printBytes(`${readCString(text)}\n`),
  "fputs(char*, FILE*): int": (text) => printBytes(readCString(text)),
  "putchar(int): int": printChar,
  "putc(int, FILE*): int": printChar,
  "fputc(int, FILE*): int": printChar,
  "scanf(char*, A...): int": (pattern, targets) => scan(readCString(pattern), targets),
  "scanf_s(char*, A...): int": (pattern, targets) => scan(readCString(pattern), targets),
  "fscanf(FILE*, char*, A...): int": (_, pattern, targets) => scan(readCString(pattern), targets),
  "sscanf(char*, char*, A...): int": (text, pattern, targets) =>
    scan(
      readCString(pattern),
      targets,
      () => /^\d+$/.exec(readCString(text).trim())?.[0] ?? giveUp("sscanf"),
    ),
  "fgets(char*, int, FILE*): char*": (target) => writeCString(target, `${machine.readLine()}\n`),
  "getchar(): int": readChar,
  // Contest programs point these at files. Check still answers and reads them.
  "freopen(char*, char*, FILE*): FILE*": () => STANDARD_FILE,
  "fclose(FILE*): int": nothing,
  "fflush(FILE*): int": nothing,
  "setbuf(FILE*, char*): void": nothing,
};

/** @type {Library} */
const STRINGS = {
  "strlen(char*): size_t": (text) => readCString(text).length,
  "strcpy(char*, char*): char*": (target, text) => writeCString(target, readCString(text)),
  "strcat(char*, char*): char*": (target, text) =>
    writeCString(target, readCString(target) + readCString(text)),
  "strncpy(char*, char*, count): char*": (target, text, count) => {
    const source = newCString(readCString(text, count)).cells;
    for (let at = 0; at < count; at++) target.cells[cellIndex(target, at, 1)] = source[at] ?? 0;
    return target;
  },
  "strdup(char*): char*": (text) => onHeap(newCString(readCString(text)).cells),
  "strcmp(char*, char*): int": (a, b) => compareTexts(readCString(a), readCString(b)),
  "strncmp(char*, char*, count): int": (a, b, count) =>
    compareTexts(readCString(a, count), readCString(b, count)),
  "strchr(char*, int): char*": (text, char) => {
    const at = `${readCString(text)}\0`.indexOf(String.fromCharCode(char & 255));
    return at < 0 ? NULL_POINTER : text.plus(at);
  },
  "atoi(char*): int": (text) => numberAtStart(text) | 0,
  "atol(char*): long": numberAtStart,
  "strtol(char*, char**, int): long": (text, end, radix) => {
    const digits = /^\s*[-+]?\d*/.exec(readCString(text))?.[0] ?? "";
    if (radix !== 10 && radix !== 0) giveUp("strtol");
    if (end !== NULL_POINTER) end.cells[cellIndex(end, 0, 1)] = text.plus(digits.length);
    return numberAtStart(text);
  },
  "isdigit(int): int": matches(/\d/),
  "isalpha(int): int": matches(/[a-z]/i),
  "isspace(int): int": matches(/[ \t-\r]/),
  "toupper(int): int": (char) => char - 32 * matches(/[a-z]/)(char),
  "tolower(int): int": (char) => char + 32 * matches(/[A-Z]/)(char),
};

const countOnes = (/** @type {number | bigint} */ bits) =>
  bits.toString(2).replaceAll("0", "").length;
const trailingZeros = (/** @type {number | bigint} */ bits) =>
  bits
    ? bits.toString(2).length - 1 - bits.toString(2).lastIndexOf("1")
    : giveUp("__builtin_ctz(0)");

/** @type {Library} */
const NUMBERS = {
  "abs(int): int": (value) => Math.abs(value) | 0,
  "labs(long): long": (value) => (value < 0 ? -value : value),
  "llabs(long): long": (value) => (value < 0 ? -value : value),
  "fabs(double): double": Math.abs,
  "pow(double, double): double": Math.pow,
  "sqrt(double): double": Math.sqrt,
  "floor(double): double": Math.floor,
  "ceil(double): double": Math.ceil,
  "round(double): double": (value) => Math.sign(value) * Math.round(Math.abs(value)),
  "log(double): double": Math.log,
  "log2(double): double": Math.log2,
  "log10(double): double": Math.log10,
  "fmin(double, double): double": Math.min,
  "fmax(double, double): double": Math.max,
  "rand(): int": () => Math.floor(machine.random() * RAND_MAX),
  "srand(unsigned): void": nothing,
  "__builtin_popcount(unsigned): int": countOnes,
  "__builtin_popcountll(size_t): int": countOnes,
  "__builtin_ctz(unsigned): int": trailingZeros,
  "__builtin_ctzll(size_t): int": trailingZeros,
  "__builtin_clz(unsigned): int": Math.clz32,
  "__builtin_ffs(int): int": (bits) => bits && trailingZeros(bits >>> 0) + 1,
};

/** @type {Library} */
const SYSTEM = {
  "exit(int): void": () => {
    throw new Halt("finished");
  },
  "assert(bool): void": (holds) => {
    if (!holds) throw new Halt("failedTest", { line: machine.recorder.line, message: "assert" });
  },
  "clock(): long": () => Math.floor((machine.elapsedNanoseconds() * CLOCKS_PER_SEC) / 1e9),
  "time(long*): long": (target) => {
    const seconds = machine.nanoseconds() / 1_000_000_000n;
    if (target !== NULL_POINTER) target.cells[cellIndex(target, 0, 1)] = seconds;
    return seconds;
  },
  "difftime(long, long): double": (end, start) => Number(end - start),
  "system(char*): int": (command) => {
    const text = readCString(command);
    if (/^(pause|cls|clear|color|title|chcp|mode)\b/i.test(text)) return 0;
    throw new Halt("needsSystem", { line: machine.recorder.line, message: text });
  },
  "sleep(unsigned): int": nothing,
  "usleep(unsigned): int": nothing,
  "Sleep(unsigned): void": nothing,
  "clrscr(): void": nothing,
  "getch(): int": () => "\r".charCodeAt(0),
  "_getch(): int": () => "\r".charCodeAt(0),
  "getche(): int": () => "\r".charCodeAt(0),
};

/** @type {Library} */
export const FUNCTIONS = {
  ...INPUT_AND_OUTPUT,
  ...STRINGS,
  ...NUMBERS,
  ...SYSTEM,
  ...BYTE_FUNCTIONS,
};
