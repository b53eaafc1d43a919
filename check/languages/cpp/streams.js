/** `cout`, `cin`, string streams and their manipulators. */
import { copy, referenceTo, writeCell } from "../c/memory.js";
import { isArithmetic } from "../c/primitives.js";
import { realText } from "../c/printf.js";
import { readChar, scanned } from "../c/scanf.js";
import { charsOf, printBytes, readCString, textOfChars, writeCString } from "../c/text.js";
import { giveUp, machine } from "../interpreter/machine.js";

/** @import { Library, LibraryClass, Type } from "../interpreter/model.js" */

class OutputStream {
  width = 0;
  fill = " ";
  precision = 6;
  /** As in `printf`: "g" or "f". */
  style = "g";
  isLeft = false;
  hasWords = false;
  /** What a string stream holds. */
  text = "";

  /** @param {boolean} isConsole */
  constructor(isConsole) {
    this.isConsole = isConsole;
  }

  /** @param {string} text */
  put(text) {
    if (this.isConsole) printBytes(text);
    else this.text += text;
    machine.spend(text.length);
    return this;
  }

  /** The width holds for one value only. @param {string} text */
  write(text) {
    const width = machine.spend(this.width);
    this.width = 0;
    return this.put(this.isLeft ? text.padEnd(width, this.fill) : text.padStart(width, this.fill));
  }
}

/** @type {(settings: Partial<OutputStream>) => { apply(stream: OutputStream): void }} */
const setting = (settings) => ({ apply: (stream) => Object.assign(stream, settings) });
const character = (/** @type {number} */ char) => textOfChars([char]);
/** @type {(stream: OutputStream, value: number | bigint) => OutputStream} */
const writeWhole = (stream, value) => stream.write(`${value}`);

/** @param {Type} type */
function readValue(type) {
  if (type.name === "string") return charsOf(machine.readWord());
  if (!isArithmetic(type)) giveUp(`cin >> ${type.name}`);
  const word = machine.readWord();
  return type.isCharacter ? word.charCodeAt(0) : scanned(type, word);
}

function consoleStream() {
  machine.state.cout ??= new OutputStream(true);
  return machine.state.cout;
}

/** @type {Record<string, [type: string, value: unknown]>} */
export const STREAM_CONSTANTS = {
  cout: ["ostream", consoleStream],
  cerr: ["ostream", consoleStream],
  cin: ["istream", {}],
  endl: ["manipulator", { apply: (/** @type {OutputStream} */ stream) => stream.put("\n") }],
  flush: ["manipulator", setting({})],
  dec: ["manipulator", setting({})],
  left: ["manipulator", setting({ isLeft: true })],
  right: ["manipulator", setting({ isLeft: false })],
  fixed: ["manipulator", setting({ style: "f" })],
  defaultfloat: ["manipulator", setting({ style: "g" })],
  boolalpha: ["manipulator", setting({ hasWords: true })],
  noboolalpha: ["manipulator", setting({ hasWords: false })],
};

/** @type {Library} */
export const STREAM_FUNCTIONS = {
  "operator<<(ostream, int): ostream": writeWhole,
  "operator<<(ostream, unsigned): ostream": writeWhole,
  "operator<<(ostream, long): ostream": writeWhole,
  "operator<<(ostream, size_t): ostream": writeWhole,
  "operator<<(ostream, char): ostream": (stream, char) => stream.write(character(char)),
  "operator<<(ostream, uint8_t): ostream": (stream, char) => stream.write(character(char)),
  "operator<<(ostream, bool): ostream": (stream, flag) =>
    stream.write(`${stream.hasWords ? flag : Number(flag)}`),
  "operator<<(ostream, double): ostream": (stream, value) =>
    stream.write(realText(value, stream.style, stream.precision)),
  "operator<<(ostream, char*): ostream": (stream, text) => stream.write(readCString(text)),
  "operator<<(ostream, void*): ostream": () => giveUp("cout << (void*)"),
  "operator<<(ostream, string): ostream": (stream, chars) => stream.write(textOfChars(chars)),
  "operator<<(ostream, manipulator): ostream": (stream, manipulator) => {
    manipulator.apply(stream);
    return stream;
  },
  "operator>>(istream, char*): istream": (stream, target) => {
    writeCString(target, machine.readWord());
    return stream;
  },
  "operator>>(istream, A&, type A): istream": (stream, target, type) => {
    writeCell(target, 0, readValue(type));
    return stream;
  },
  "getline(istream, string&): istream": (stream, target) => {
    writeCell(target, 0, charsOf(machine.readLine()));
    return stream;
  },
  "setw(int): manipulator": (width) => setting({ width }),
  "setfill(char): manipulator": (char) => setting({ fill: character(char) }),
  "setprecision(int): manipulator": (precision) => setting({ precision }),
  "ios::sync_with_stdio(bool): void": () => {},
  "ios_base::sync_with_stdio(bool): void": () => {},
};

/** @type {Library} */
const TUNING = {
  "tie(void*): istream*": () => referenceTo({}),
  "sync_with_stdio(bool): void": () => {},
};

/** @type {Library} */
const OUTPUT = {
  ...TUNING,
  "width(int): void": (stream, width) => Object.assign(stream, { width }),
  "precision(int): void": (stream, precision) => Object.assign(stream, { precision }),
  "put(char): ostream": (stream, char) => stream.put(character(char)),
  "flush(): ostream": (stream) => stream,
  // The rest are a string stream's. It has the same type here, so that it can go where `cout` can.
  "new(): void": () => new OutputStream(false),
  "str(): string": (stream) => copy(charsOf(stream.text)),
  "str(string): void": (stream, chars) => {
    if (chars.length > 0) giveUp("str(string)");
    stream.text = "";
  },
};

/** @type {LibraryClass[]} */
export const STREAMS = [
  { name: "ostream", typeParameters: [], methods: OUTPUT },
  { name: "manipulator", typeParameters: [], methods: {} },
  {
    name: "istream",
    typeParameters: [],
    methods: {
      ...TUNING,
      "get(): int": readChar,
      "fail(): bool": () => false,
      "eof(): bool": () => false,
      "good(): bool": () => true,
      "clear(): void": () => {},
    },
  },
];
