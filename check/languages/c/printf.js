/** `printf` and `scanf`. Each argument comes with its type, so a mismatch can be named. */
import { fault, giveUp, machine } from "../interpreter/machine.js";
import { cellIndex } from "./memory.js";
import { readCString, writeCString } from "./text.js";

/** @import { Type } from "../interpreter/model.js" */

/** @typedef {[value: any, type: Type]} Argument */

const SPECIFIER = /%([-+ #0']*)(\*|\d*)(?:\.(\*|\d*))?(hh|h|ll|l|z|j|t|I64)?(.?)/gs;
/** @type {Record<string, number>} */
const BITS = { hh: 8, h: 16, "": 32 };
/** @type {Record<string, number>} */
const RADIXES = { d: 10, i: 10, u: 10, o: 8, x: 16 };

/** JavaScript rounds an exact half up, and C to the even digit. @type {(format: (digits: number) => string, digits: number) => string} */
function roundedToEven(format, digits) {
  if (digits > 40) giveUp(`%.${digits}f`);
  const extra = 60;
  const [, kept, rest, exponent] =
    new RegExp(`^(.*?)\\.?(\\d{${extra}})(e.*|)$`).exec(format(digits + extra)) ?? [];
  return /^50*$/.test(rest) && /[02468]$/.test(kept) ? kept + exponent : format(digits);
}

/** A number without its sign, in the style of `%f`, `%e` or `%g`. @type {(value: number, style: string, digits: number) => string} */
export function realText(value, style, digits) {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : "inf";
  if (style === "f" && value >= 1e21)
    return `${BigInt(value)}${digits ? "." : ""}${"0".repeat(digits)}`;
  if (style === "f") return roundedToEven((it) => value.toFixed(it), digits);
  if (style === "e")
    return roundedToEven((it) => value.toExponential(it), digits).replace(/(?<=e.)\d$/, "0$&");
  const significant = Math.max(digits, 1);
  const scientific = realText(value, "e", significant - 1);
  const exponent = Number(scientific.split("e")[1]);
  const isPlain = exponent >= -4 && exponent < significant;
  const text = isPlain ? realText(value, "f", significant - 1 - exponent) : scientific;
  return text.includes(".") ? text.replace(/\.?0*(?=e|$)/, "") : text;
}

export const isNegative = (/** @type {number} */ value) => value < 0 || Object.is(value, -0);

/** @type {(specifier: string, argument: Argument | undefined, fits: (type: Type) => boolean) => any} */
function valueFor(specifier, argument, fits) {
  if (!argument) fault("formatArgument", { specifier });
  if (!fits(argument[1])) fault("formatType", { specifier, found: argument[1].name });
  return argument[0];
}

const isWhole = (/** @type {Type} */ { kind }) => kind === "integer";
const isText = (/** @type {Type} */ { kind, of }) => kind === "pointer" && !!of.isCharacter;

/** @type {(pattern: string, values: Argument[]) => string} */
export function format(pattern, values) {
  const rest = [...values];
  return pattern.replace(
    SPECIFIER,
    (specifier, flags, widthText, digitsText, length = "", letter) => {
      if (letter === "%") return "%";
      const next = (/** @type {(type: Type) => boolean} */ fits) =>
        valueFor(specifier, rest.shift(), fits);
      const numberIn = (/** @type {string} */ text) => Number(text === "*" ? next(isWhole) : text);
      const width = numberIn(widthText);
      const digits = digitsText === undefined ? undefined : numberIn(digitsText);
      const style = letter.toLowerCase();
      let text = "";
      /** @type {boolean | undefined} */
      let hasMinus;
      if (flags.includes("#")) giveUp(specifier);
      if (letter === "c")
        text = String.fromCharCode(Number(BigInt.asUintN(8, BigInt(next(isWhole)))));
      else if (letter === "s") text = readCString(next(isText), digits);
      else if (style in RADIXES) {
        // A 32-bit argument fills only half of a register, whatever the specifier says.
        const raw = BigInt.asUintN(rest[0]?.[1].bits ?? 32, BigInt(next(isWhole)));
        const isSigned = "di".includes(style);
        const value = (isSigned ? BigInt.asIntN : BigInt.asUintN)(BITS[length] ?? 64, raw);
        hasMinus = isSigned ? value < 0 : undefined;
        text = (value < 0 ? -value : value).toString(RADIXES[style]);
        if (digits !== undefined)
          text = text.replace(/^0/, "").padStart(machine.spend(digits), "0");
      } else if (/[feg]/.test(style)) {
        const value = next(({ kind }) => kind === "floating");
        hasMinus = isNegative(value);
        text = realText(Math.abs(value), style, digits ?? 6);
      } else giveUp(specifier);

      if (letter !== style) text = text.toUpperCase();
      const plus = hasMinus === false ? (["+", " "].find((it) => flags.includes(it)) ?? "") : "";
      const sign = hasMinus ? "-" : plus;
      machine.spend(Math.abs(width));
      if (flags.includes("-") || width < 0) return (sign + text).padEnd(Math.abs(width));
      const takesZeros = !"cs".includes(letter) && !(style in RADIXES && digits !== undefined);
      if (flags.includes("0") && takesZeros) return sign + text.padStart(width - sign.length, "0");
      return (sign + text).padStart(width);
    },
  );
}

/** Reads a word, or one character, into a variable of this type. @type {(type: Type, text?: string) => unknown} */
export function scanned(type, text = machine.readWord()) {
  if (type.kind === "boolean") return text !== "0";
  return type.kind === "integer" && type.bits === 64 ? BigInt(text) : Number(text);
}

/** `nextWord` gives the input. @type {(pattern: string, targets: Argument[], nextWord?: () => string) => number} */
export function scan(pattern, targets, nextWord = () => machine.readWord()) {
  const specifiers = pattern.match(/\s*%[^a-zA-Z]*[hlzjI64]*./g) ?? [];
  if (/[^\s]/.test(pattern.replace(/%\d*[hlzjI64]*[diufsc]/g, ""))) giveUp(`scanf("${pattern}")`);
  for (const [at, written] of specifiers.entries()) {
    const specifier = written.trim();
    const letter = specifier.slice(-1);
    const type = targets[at]?.[1];
    if (type && type.kind !== "pointer") fault("scanAddress", { specifier });
    const kind = letter === "f" ? "floating" : "integer";
    const pointer = valueFor(specifier, targets[at], ({ of }) => of.kind === kind);
    if (letter === "s") writeCString(pointer, nextWord());
    else if (letter !== "c") pointer.cells[cellIndex(pointer, 0, 1)] = scanned(type.of, nextWord());
    else {
      const text = written === specifier ? machine.read(/./s) : nextWord();
      pointer.cells[cellIndex(pointer, 0, 1)] = text.charCodeAt(0);
    }
  }
  return specifiers.length;
}
