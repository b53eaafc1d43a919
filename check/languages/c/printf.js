/** `printf`. Each argument comes with its type, so a mismatch can be named. */
import { fault, giveUp, machine } from "../interpreter/machine.js";
import { readCString, textOfChars } from "./text.js";

/** @import { Type, Value } from "../interpreter/model.js" */

/** @typedef {[value: Value, type: Type]} Argument */

/**
 * A specifier such as `%-5.2lf`, in its parts.
 * @typedef {{ flags: string, width: number, digits?: number, length: string, letter: string }}
 *   Style
 */

const SPECIFIER = /%([-+ #0']*)(\*|\d*)(?:\.(\*|\d*))?(hh|h|ll|l|z|j|t|I64)?(.?)/gs;
/** @type {Record<string, number>} */
const BITS = { hh: 8, h: 16, "": 32 };
/** @type {Record<string, number>} */
const RADIXES = { d: 10, i: 10, u: 10, o: 8, x: 16, X: 16 };
/** JavaScript gives at most 100 digits, and the rest show whether a number is an exact half. */
const MAX_DIGITS = 40;
const EXTRA_DIGITS = 60;
const WITH_EXTRA_DIGITS = new RegExp(`^(.*?)\\.?(\\d{${EXTRA_DIGITS}})(e.*|)$`);

/** The width of the integer that a length such as `ll` stands for. @param {string} length */
export const bitsOfLength = (length) => BITS[length] ?? 64;

/**
 * JavaScript rounds an exact half up, and C to the even digit.
 * @type {(write: (digits: number) => string, digits: number) => string}
 */
function roundedToEven(write, digits) {
  if (digits > MAX_DIGITS) giveUp(`%.${digits}f`);
  const [, kept, extra, exponent] = WITH_EXTRA_DIGITS.exec(write(digits + EXTRA_DIGITS)) ?? [];
  const isHalfAboveEven = /^50*$/.test(extra) && /[02468]$/.test(kept);
  return isHalfAboveEven ? kept + exponent : write(digits);
}

/** `%f` @type {(value: number, digits: number) => string} */
function fixedText(value, digits) {
  if (value < 1e21) return roundedToEven((count) => value.toFixed(count), digits);
  // From here on, `toFixed` writes an exponent.
  const fraction = digits > 0 ? `.${"0".repeat(digits)}` : "";
  return BigInt(value) + fraction;
}

/** `%e`, whose exponent has at least two digits. @type {typeof fixedText} */
function scientificText(value, digits) {
  const text = roundedToEven((count) => value.toExponential(count), digits);
  return text.replace(/(?<=e.)\d$/, "0$&");
}

/** `%g` @type {typeof fixedText} */
function shortestText(value, digits) {
  const significant = Math.max(digits, 1);
  const scientific = scientificText(value, significant - 1);
  const exponent = Number(scientific.split("e")[1]);
  const isPlain = exponent >= -4 && exponent < significant;
  const text = isPlain ? fixedText(value, significant - 1 - exponent) : scientific;
  return text.includes(".") ? text.replace(/\.?0*(?=e|$)/, "") : text;
}

/** @type {Record<string, typeof fixedText>} */
const REAL_STYLES = { f: fixedText, e: scientificText, g: shortestText };

/**
 * `letter` is "f", "e" or "g".
 * @type {(value: number, letter: string, digits: number) => string}
 */
export function realText(value, letter, digits) {
  if (Number.isNaN(value)) return "nan";
  const sign = value < 0 || Object.is(value, -0) ? "-" : "";
  if (!Number.isFinite(value)) return `${sign}inf`;
  return sign + REAL_STYLES[letter](Math.abs(value), digits);
}

/** @type {(argument: Argument, style: Style) => string} */
function wholeText([value, type], { letter, length, digits }) {
  // A 32-bit argument fills only half of a register, whatever the specifier says.
  const register = BigInt.asUintN(type.bits, BigInt(value));
  const cut = "di".includes(letter) ? BigInt.asIntN : BigInt.asUintN;
  const number = cut(bitsOfLength(length), register);
  const sign = number < 0 ? "-" : "";
  const text = (number < 0 ? -number : number).toString(RADIXES[letter]);
  if (digits === undefined) return sign + text;
  return sign + text.replace(/^0/, "").padStart(machine.spend(digits), "0");
}

/** @type {(text: string, style: Style) => string} */
function padded(text, { flags, width, digits, letter }) {
  machine.spend(Math.abs(width));
  if (flags.includes("-") || width < 0) return text.padEnd(Math.abs(width));
  const ignoresZeros = "cs".includes(letter) || (letter in RADIXES && digits !== undefined);
  if (!flags.includes("0") || ignoresZeros) return text.padStart(width);
  const sign = /^[-+ ]/.test(text) ? text[0] : "";
  return sign + text.slice(sign.length).padStart(width - sign.length, "0");
}

/** @type {(text: string, style: Style) => string} */
function withPlus(text, { flags, letter }) {
  if (text.startsWith("-") || /[uox]/i.test(letter)) return text;
  if (flags.includes("+")) return `+${text}`;
  return flags.includes(" ") ? ` ${text}` : text;
}

/**
 * @type {(
 *   specifier: string, argument: Argument | undefined, fits: (type: Type) => boolean
 * ) => Argument}
 */
function checkedArgument(specifier, argument, fits) {
  if (!argument) fault("formatArgument", { specifier });
  const [, type] = argument;
  if (!fits(type)) fault("formatType", { specifier, found: type.name });
  return argument;
}

const isWhole = (/** @type {Type} */ { kind }) => kind === "integer";
const isReal = (/** @type {Type} */ { kind }) => kind === "floating";
const isText = (/** @type {Type} */ { kind, of }) => kind === "pointer" && !!of.isCharacter;

/** @type {(specifier: string, argument: Argument | undefined, style: Style) => string} */
function argumentText(specifier, argument, style) {
  const { flags, letter, digits } = style;
  if (flags.includes("#") || !/[csdiuoxXfFeEgG]/.test(letter)) giveUp(specifier);
  if (letter === "s") {
    const [pointer] = checkedArgument(specifier, argument, isText);
    return readCString(pointer, digits);
  }
  if (letter === "c") {
    const [char] = checkedArgument(specifier, argument, isWhole);
    return textOfChars([Number(char)]);
  }
  let text;
  if (letter in RADIXES) text = wholeText(checkedArgument(specifier, argument, isWhole), style);
  else {
    const [value] = checkedArgument(specifier, argument, isReal);
    text = realText(value, letter.toLowerCase(), digits ?? 6);
  }
  return withPlus(/[A-Z]/.test(letter) ? text.toUpperCase() : text, style);
}

/** @type {(pattern: string, values: Argument[]) => string} */
export function format(pattern, values) {
  const rest = [...values];
  /**
   * A `*` takes its number from the arguments.
   * @type {(specifier: string, text: string) => number}
   */
  function numberIn(specifier, text) {
    if (text !== "*") return Number(text);
    const [value] = checkedArgument(specifier, rest.shift(), isWhole);
    return Number(value);
  }
  return pattern.replace(SPECIFIER, (specifier, flags, widthText, digitsText, length, letter) => {
    if (letter === "%") return "%";
    const width = numberIn(specifier, widthText);
    const digits = digitsText === undefined ? undefined : numberIn(specifier, digitsText);
    const style = { flags, width, digits, length: length ?? "", letter };
    return padded(argumentText(specifier, rest.shift(), style), style);
  });
}
