/** The part of C's standard library that exercises use, with a few functions from Windows. */
import { Halt } from "../interpreter/halt.js";
import { giveUp, machine } from "../interpreter/machine.js";
import { BYTE_FUNCTIONS } from "./bytes.js";
import { isNull, NULL_POINTER, onHeap, overwrite, Pointer, readCell, writeCell } from "./memory.js";
import { format } from "./printf.js";
import { readChar, scan } from "./scanf.js";
import {
  compareTexts,
  newCString,
  printBytes,
  readCString,
  textOfChars,
  writeCString,
} from "./text.js";

/** @import { Library } from "../interpreter/model.js" */
/** @import { Argument } from "./printf.js" */

const RAND_MAX = 2 ** 31 - 1;
const CLOCKS_PER_SEC = 1_000_000;
const NANOSECONDS_PER_SECOND = 1_000_000_000n;
const STANDARD_FILE = new Pointer([NULL_POINTER], 0);

const nothing = () => 0;
const numberAtStart = (/** @type {Pointer} */ text) => Number.parseInt(readCString(text), 10) || 0;
const enterKey = () => "\r".charCodeAt(0);

/** @type {(pattern: RegExp, char: number) => boolean} */
const isLike = (pattern, char) => pattern.test(String.fromCharCode(char));

/** @type {(value: number | bigint) => number | bigint} */
export const absolute = (value) => (value < 0 ? -value : value);

/** @param {number} char */
function putchar(char) {
  printBytes(textOfChars([char]));
  return char & 255;
}

/** @type {(pattern: Pointer, values: Argument[]) => number} */
const printf = (pattern, values) => printBytes(format(readCString(pattern), values));

/** @type {(pattern: Pointer, targets: Argument[]) => number} */
const scanf = (pattern, targets) => scan(readCString(pattern), targets);

/** @type {(target: Pointer, room: number, pattern: Pointer, values: Argument[]) => number} */
function snprintf(target, room, pattern, values) {
  const text = format(readCString(pattern), values);
  if (room > 0) writeCString(target, text.slice(0, room - 1));
  return text.length;
}

/**
 * It reads only a text that is one number, as an argument or a line of input is.
 * @type {(text: Pointer, pattern: Pointer, targets: Argument[]) => number}
 */
function sscanf(text, pattern, targets) {
  const word = readCString(text).trim();
  if (!/^\d+$/.test(word) || targets.length > 1) giveUp("sscanf");
  return scan(readCString(pattern), targets, () => word);
}

/**
 * Fills a `struct timeval` or a `struct timespec`.
 * @type {(target: Pointer, nanosecondsPerUnit: bigint) => number}
 */
function writeTime(target, nanosecondsPerUnit) {
  const now = machine.nanoseconds();
  const fraction = (now % NANOSECONDS_PER_SECOND) / nanosecondsPerUnit;
  overwrite(readCell(target, 0), [now / NANOSECONDS_PER_SECOND, fraction]);
  return 0;
}

/** The library's structs that a program may name. @type {Map<string, string>} */
export const STRUCTS = new Map([
  ["timeval", "struct timeval { long tv_sec, tv_usec; };"],
  ["timespec", "struct timespec { long tv_sec, tv_nsec; };"],
]);

/** @type {Record<string, [type: string, value: unknown]>} */
export const CONSTANTS = {
  EOF: ["int", -1],
  EXIT_SUCCESS: ["int", 0],
  EXIT_FAILURE: ["int", 1],
  RAND_MAX: ["int", RAND_MAX],
  CLOCKS_PER_SEC: ["long", BigInt(CLOCKS_PER_SEC)],
  CLOCK_REALTIME: ["int", 0],
  CLOCK_MONOTONIC: ["int", 1],
  LC_ALL: ["int", 6],
  CP_UTF8: ["int", 65001],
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
  "printf(char*, A...): int": printf,
  "printf_s(char*, A...): int": printf,
  "fprintf(FILE*, char*, A...): int": (_, pattern, values) => printf(pattern, values),
  "sprintf(char*, char*, A...): int": (target, pattern, values) =>
    snprintf(target, Infinity, pattern, values),
  "snprintf(char*, count, char*, A...): int": snprintf,
  "puts(char*): int": (text) => printBytes(`${readCString(text)}\n`),
  "fputs(char*, FILE*): int": (text) => printBytes(readCString(text)),
  "perror(char*): void": () => giveUp("perror"),
  "putchar(int): int": putchar,
  "putc(int, FILE*): int": putchar,
  "fputc(int, FILE*): int": putchar,
  "scanf(char*, A...): int": scanf,
  "scanf_s(char*, A...): int": scanf,
  "fscanf(FILE*, char*, A...): int": (_, pattern, targets) => scanf(pattern, targets),
  "sscanf(char*, char*, A...): int": sscanf,
  "fgets(char*, int, FILE*): char*": (target) => writeCString(target, `${machine.readLine()}\n`),
  "getchar(): int": readChar,
  // Contest programs point these at files. Check still answers and reads them.
  "freopen(char*, char*, FILE*): FILE*": () => STANDARD_FILE,
  "fclose(FILE*): int": nothing,
  "fflush(FILE*): int": nothing,
  "setbuf(FILE*, char*): void": nothing,
  "setlocale(int, char*): char*": () => newCString("C"),
};

/** @type {Library} */
const STRINGS = {
  "strlen(char*): size_t": (text) => readCString(text).length,
  "strcpy(char*, char*): char*": (target, text) => writeCString(target, readCString(text)),
  "strcat(char*, char*): char*": (target, text) =>
    writeCString(target, readCString(target) + readCString(text)),
  "strncpy(char*, char*, count): char*": (target, text, count) => {
    const source = newCString(readCString(text, count)).cells;
    for (let at = 0; at < count; at++) writeCell(target, at, source[at] ?? 0);
    machine.spend(count);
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
    if (!isNull(end)) writeCell(end, 0, text.plus(digits.length));
    return numberAtStart(text);
  },
  "isdigit(int): int": (char) => Number(isLike(/\d/, char)),
  "isalpha(int): int": (char) => Number(isLike(/[a-z]/i, char)),
  "isspace(int): int": (char) => Number(isLike(/[ \t-\r]/, char)),
  "toupper(int): int": (char) => (isLike(/[a-z]/, char) ? char - 32 : char),
  "tolower(int): int": (char) => (isLike(/[A-Z]/, char) ? char + 32 : char),
};

/** @param {number | bigint} bits */
const countOnes = (bits) => bits.toString(2).replaceAll("0", "").length;

/** @param {number | bigint} bits */
function trailingZeros(bits) {
  if (!bits) giveUp("__builtin_ctz(0)");
  const digits = bits.toString(2);
  return digits.length - 1 - digits.lastIndexOf("1");
}

/** @type {Library} */
const NUMBERS = {
  "abs(int): int": (value) => Math.abs(value) | 0,
  "labs(long): long": absolute,
  "llabs(long): long": absolute,
  "fabs(double): double": Math.abs,
  "pow(double, double): double": Math.pow,
  "sqrt(double): double": Math.sqrt,
  "floor(double): double": Math.floor,
  "ceil(double): double": Math.ceil,
  "round(double): double": (value) => Math.sign(value) * Math.round(Math.abs(value)),
  "log(double): double": Math.log,
  "log2(double): double": Math.log2,
  "log10(double): double": Math.log10,
  "acos(double): double": Math.acos,
  "atan(double): double": Math.atan,
  "fmin(double, double): double": Math.min,
  "fmax(double, double): double": Math.max,
  "rand(): int": () => Math.floor(machine.random() * RAND_MAX),
  "srand(unsigned): void": nothing,
  "__builtin_popcount(unsigned): int": countOnes,
  "__builtin_popcountll(size_t): int": countOnes,
  "__builtin_ctz(unsigned): int": trailingZeros,
  "__builtin_ctzll(size_t): int": trailingZeros,
  "__builtin_clz(unsigned): int": Math.clz32,
  "__builtin_ffs(int): int": (bits) => (bits === 0 ? 0 : trailingZeros(bits >>> 0) + 1),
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
    const seconds = machine.nanoseconds() / NANOSECONDS_PER_SECOND;
    if (!isNull(target)) writeCell(target, 0, seconds);
    return seconds;
  },
  "gettimeofday(A*, void*): int": (target) => writeTime(target, 1000n),
  "clock_gettime(int, A*): int": (_, target) => writeTime(target, 1n),
  "difftime(long, long): double": (end, start) => Number(end - start),
  "system(char*): int": (command) => {
    const text = readCString(command);
    if (/^(pause|cls|clear|color|title|chcp|mode)\b/i.test(text)) return 0;
    throw new Halt("needsSystem", { line: machine.recorder.line, message: text });
  },
  "sleep(unsigned): int": nothing,
  "usleep(unsigned): int": nothing,
  "Sleep(unsigned): void": nothing,
  "SetConsoleCP(unsigned): int": () => 1,
  "SetConsoleOutputCP(unsigned): int": () => 1,
  "clrscr(): void": nothing,
  "getch(): int": enterKey,
  "_getch(): int": enterKey,
  "getche(): int": enterKey,
};

/** @type {Library} */
export const FUNCTIONS = {
  ...INPUT_AND_OUTPUT,
  ...STRINGS,
  ...NUMBERS,
  ...SYSTEM,
  ...BYTE_FUNCTIONS,
};
