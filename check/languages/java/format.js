/** `String.format` and `printf`. */
import { giveUp, machine } from "../interpreter/machine.js";
import { raise } from "./exceptions.js";
import { classNameOf, toText } from "./text.js";
import { Boxed } from "./values.js";

/** @typedef {{ flags: string, width: number, precision?: number, letter: string }} Specifier */

const SPECIFIER = /%([-+ 0,#(<]*)(\d*)(?:\.(\d+))?(.?)/gs;
/** What may follow the width in Java. */
const JAVA_LETTER = /[a-hostxABCEGHSTX$]/;
/** The forms that are right in Java, and that the interpreter has. `-` and `0` need a width. */
const SUPPORTED = [
  /^%(-?[1-9]\d*)?(\.\d+)?[sSbB]$/,
  /^%(-?[1-9]\d*)?[cC]$/,
  /^%([-0]?[1-9]\d*)?[oxX]$/,
  /^%[+ ,]*([-0]?[+ ,]*[1-9]\d*)?(d|(\.1?\d)?f)$/,
];
/** Making a formatter takes as long as copying this many items. */
const COST_OF_A_FORMATTER = 400;

/** @type {(value: number | bigint, digits: number, useGrouping: boolean) => string} */
function decimal(value, digits, useGrouping) {
  machine.spend(COST_OF_A_FORMATTER);
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping };
  return new Intl.NumberFormat("en-US", options).format(value);
}

/**
 * The width of an integer's type, or nothing for any other value.
 * @type {(value: unknown) => number | undefined}
 */
function integerBits(value) {
  if (typeof value === "number") return 32;
  if (typeof value === "bigint") return 64;
  const isSmall = value instanceof Boxed && /^(byte|short)$/.test(value.type.name);
  return isSmall ? value.type.bits : undefined;
}

/**
 * A value's text, before its sign and its padding.
 * @type {(specifier: Specifier, value: any) => string}
 */
function valueText({ letter: written, flags, precision }, value) {
  const letter = written.toLowerCase();
  if (letter === "b") return `${value !== null && value !== false}`.slice(0, precision);
  if (letter === "s" || value === null) return toText(value).slice(0, precision);

  const type = value instanceof Boxed ? value.type : undefined;
  const number = type ? value.value : value;
  const bits = integerBits(value);
  const isGrouped = flags.includes(",");
  if (letter === "c" && (type?.isCharacter || bits === 32))
    return number >= 0 && number <= 0xffff ? String.fromCharCode(number) : giveUp(`%c, ${number}`);
  if (letter === "d" && bits) return isGrouped ? decimal(number, 0, true) : `${number}`;
  if (letter === "x" && bits) return BigInt.asUintN(bits, BigInt(number)).toString(16);
  if (letter === "o" && bits) return BigInt.asUintN(bits, BigInt(number)).toString(8);
  if (letter === "f" && type?.kind === "floating")
    return Number.isFinite(number) ? decimal(number, precision ?? 6, isGrouped) : `${number}`;
  raise("IllegalFormatConversionException", `${letter} != ${classNameOf(value)}`);
}

/** @type {(specifier: Specifier, value: unknown) => string} */
function formatted(specifier, value) {
  const { flags, width, letter } = specifier;
  let text = valueText(specifier, value);
  if (/[A-Z]/.test(letter)) text = text.toUpperCase();
  if (!text.startsWith("-")) text = (flags.match(/[+ ]/)?.[0] ?? "") + text;

  machine.spend(width + text.length);
  if (flags.includes("-")) return text.padEnd(width);
  if (!flags.includes("0")) return text.padStart(width);
  const sign = text.match(/^[-+ ]/)?.[0] ?? "";
  return sign + text.slice(sign.length).padStart(width - sign.length, "0");
}

/** @type {(pattern: string, values: unknown[]) => string} */
export function format(pattern, values) {
  let next = 0;
  return pattern.replace(SPECIFIER, (text, flags, width, digits, letter) => {
    if (text === "%n") return "\n";
    if (text === "%%") return "%";
    if (letter !== "n" && letter !== "%" && !JAVA_LETTER.test(letter))
      raise("UnknownFormatConversionException", `Conversion = '${letter || "%"}'`);
    if (!SUPPORTED.some((it) => it.test(text))) giveUp(text);
    if (next === values.length)
      raise("MissingFormatArgumentException", `Format specifier '${text}'`);
    const precision = digits === undefined ? undefined : Number(digits);
    return formatted({ flags, width: Number(width), precision, letter }, values[next++]);
  });
}
