/** `System`, and the classes that read its input and write its output. */
import { Halt } from "../../interpreter/halt.js";
import { giveUp, machine } from "../../interpreter/machine.js";
import { checkRange, nonNull, raise } from "../exceptions.js";
import { format } from "../format.js";
import { textOfChars, toText } from "../text.js";
import { javaClass } from "./class.js";

/** @import { Library } from "../../interpreter/model.js" */

const BUFFER_SIZE = 8192;

/** @typedef {{ write(text: string): void, flush(): void, flushesLines?: boolean }} Output */

/** @type {Output} */
const CONSOLE = { write: (text) => machine.print(text), flush() {} };

/**
 * What isn't flushed is lost, as it is in Java.
 * @type {(target: Output, flushesLines?: boolean) => Output}
 */
function buffered(target, flushesLines = false) {
  let buffer = "";
  function flush() {
    target.write(buffer);
    target.flush();
    buffer = "";
  }
  /** @param {string} text */
  function write(text) {
    machine.spend(text.length);
    buffer += text;
    if (buffer.length >= BUFFER_SIZE) flush();
  }
  return { write, flush, flushesLines };
}

/** @type {(output: Output, text: string) => void} */
function writeAndFlush(output, text) {
  output.write(text);
  if (output.flushesLines) output.flush();
}

/** @type {(output: Output, pattern: string, values: unknown[]) => void} */
const printFormatted = (output, pattern, values) => writeAndFlush(output, format(pattern, values));

/** @type {Library} */
const FLUSHING = {
  "flush(): void": (output) => output.flush(),
  "close(): void": (output) => output.flush(),
};

/** @type {Library} */
const PRINTING = {
  ...FLUSHING,
  "print(char[]): void": (output, chars) => output.write(textOfChars(chars)),
  "print(Object): void": (output, value) => output.write(toText(value)),
  "println(): void": (output) => writeAndFlush(output, "\n"),
  "println(char[]): void": (output, chars) => writeAndFlush(output, `${textOfChars(chars)}\n`),
  "println(Object): void": (output, value) => writeAndFlush(output, `${toText(value)}\n`),
  "printf(text, Object...): void": printFormatted,
  "format(text, Object...): void": printFormatted,
};

const WRITER = javaClass("io.Writer", {
  methods: {
    ...FLUSHING,
    "write(text): void": (output, text) => output.write(text),
    "write(int): void": (output, char) => output.write(String.fromCharCode(char)),
    "write(char[]): void": (output, chars) => output.write(textOfChars(chars)),
  },
});

/** There is only one input, so the objects that read it need no state. */
const INPUT = {};
const always = () => true;

/** @type {Library} */
const CLOSING = {
  "close(): void": () => {
    machine.state.isInputClosed = true;
  },
};

/** Closing any reader closes `System.in`. What a read does then depends on what was read ahead. */
function openInput() {
  if (machine.state.isInputClosed) giveUp("System.in.close()");
  return machine;
}

/** A line that is read and thrown away only clears the input, or waits for Enter. */
export function skipLine() {
  if (openInput().line) machine.readLine();
}

/** @type {<T>(source: T[], from: number, target: T[], to: number, count: number) => void} */
function copyArray(source, from, target, to, count) {
  checkRange(from, from + count, nonNull(source).length);
  checkRange(to, to + count, nonNull(target).length);
  for (const [offset, item] of source.slice(from, from + count).entries())
    target[to + offset] = item;
}

export const SYSTEM_CLASSES = [
  javaClass("lang.System", {
    constants: {
      out: ["PrintStream", CONSOLE],
      err: ["PrintStream", CONSOLE],
      in: ["InputStream", INPUT],
    },
    statics: {
      "arraycopy(A[], int, A[], int, int): void": copyArray,
      "currentTimeMillis(): long": () => machine.nanoseconds() / 1_000_000n,
      "nanoTime(): long": () => machine.nanoseconds(),
      "lineSeparator(): String": () => "\n",
      "exit(int): void": () => {
        throw new Halt("finished");
      },
    },
  }),
  javaClass("lang.Thread", {
    statics: { "sleep(long): void": () => {}, "currentThread(): Thread": () => ({}) },
    // Programs call this where they catch an interrupted sleep, which never happens here.
    methods: { "interrupt(): void": () => giveUp("Thread.interrupt") },
  }),
  javaClass("io.PrintStream", { methods: PRINTING }),
  WRITER,
  javaClass("io.OutputStreamWriter", {
    parents: [WRITER],
    methods: { "new(PrintStream): void": (target) => buffered(target) },
  }),
  javaClass("io.BufferedWriter", {
    parents: [WRITER],
    methods: {
      "new(Writer): void": (target) => buffered(target),
      "newLine(): void": (output) => output.write("\n"),
    },
  }),
  javaClass("io.PrintWriter", {
    parents: [WRITER],
    methods: {
      ...PRINTING,
      "new(PrintStream): void": buffered,
      "new(PrintStream, boolean): void": buffered,
      "new(Writer): void": buffered,
    },
  }),
  javaClass("io.InputStream"),
  javaClass("io.InputStreamReader", { methods: { "new(InputStream): void": () => INPUT } }),
  javaClass("io.BufferedReader", {
    methods: {
      ...CLOSING,
      "new(InputStreamReader): void": () => INPUT,
      "readLine(): text": () => openInput().readLine(),
    },
  }),
  javaClass("io.DataInputStream", {
    methods: {
      ...CLOSING,
      "new(InputStream): void": () => INPUT,
      "readLine(): text": () => openInput().readLine(),
    },
  }),
  javaClass("util.Scanner", {
    methods: {
      ...CLOSING,
      "new(InputStream): void": () => INPUT,
      "new(InputStreamReader): void": () => INPUT,
      "new(BufferedReader): void": () => INPUT,
      "next(): text": () => openInput().readWord(),
      "nextLine(): text": () => openInput().readLine(),
      "nextInt(): int": () => Number(openInput().readWord()),
      "nextLong(): long": () => BigInt(openInput().readWord()),
      "hasNext(): boolean": always,
      "hasNextInt(): boolean": always,
      "hasNextLine(): boolean": always,
    },
  }),
  javaClass("util.StringTokenizer", {
    methods: {
      "new(text): void": (text) => text.match(/\S+/g) ?? [],
      "hasMoreTokens(): boolean": (words) => words.length > 0,
      "nextToken(): text": (words) => words.shift() ?? raise("NoSuchElementException"),
    },
  }),
];
