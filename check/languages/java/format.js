/** `String.format` and `printf`. */
import { giveUp, machine } from "../interpreter/machine.js";
import { raise } from "./exceptions.js";
import { Boxed, toText } from "./values.js";

const SPECIFIER = /%([-+ 0,#(<]*)(\d*)(?:\.(\d+))?(.?)/gs;

/** @type {(value: number | bigint, digits: number, useGrouping: boolean) => string} */
const decimal = (value, digits, useGrouping) =>
  new Intl.NumberFormat("en-US", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    useGrouping,
  }).format(value);

/** @type {(specifier: string, value: any, flags: string, digits?: number) => string} */
function converted(specifier, value, flags, digits) {
  const letter = specifier.slice(-1).toLowerCase();
  if (letter === "b") return `${value !== null && value !== false}`;
  if (letter === "s" || value === null) return toText(value).slice(0, digits);
  const type = value instanceof Boxed ? value.type : undefined;
  const plain = type ? value.value : value;
  const isWhole =
    typeof value === "number" ||
    typeof value === "bigint" ||
    (type?.kind === "integer" && !type.isCharacter);
  if (letter === "c" && (type?.isCharacter || typeof value === "number"))
    return String.fromCodePoint(plain);
  if (letter === "d" && isWhole) return flags.includes(",") ? decimal(plain, 0, true) : `${plain}`;
  if (/[ox]/.test(letter) && isWhole)
    return BigInt.asUintN(
      type?.bits ?? (typeof value === "bigint" ? 64 : 32),
      BigInt(plain),
    ).toString(letter === "x" ? 16 : 8);
  if (letter === "f" && type?.kind === "floating")
    return Number.isFinite(plain) ? decimal(plain, digits ?? 6, flags.includes(",")) : `${plain}`;
  return /[cdxf]/.test(letter)
    ? raise("IllegalFormatException", `${specifier} can't print ${toText(value)}`)
    : giveUp(specifier);
}

/** @type {(pattern: string, values: unknown[]) => string} */
export function format(pattern, values) {
  const rest = [...values];
  return pattern.replace(SPECIFIER, (specifier, flags, widthText, digits, letter) => {
    if (letter === "n") return "\n";
    if (letter === "%") return "%";
    if (/[#(<]/.test(flags) || letter === "$") giveUp(specifier);
    if (!/[a-hostx]/i.test(letter) || rest.length === 0)
      raise("IllegalFormatException", `Format specifier '${specifier}'`);
    let text = converted(specifier, rest.shift(), flags, digits && Number(digits));
    if (letter !== letter.toLowerCase()) text = text.toUpperCase();
    if (/[df]/.test(letter) && !text.startsWith("-"))
      text = (["+", " "].find((it) => flags.includes(it)) ?? "") + text;
    const width = machine.spend(Number(widthText));
    if (flags.includes("-")) return text.padEnd(width);
    if (!flags.includes("0")) return text.padStart(width);
    const sign = /^[-+ ]?/.exec(text)?.[0] ?? "";
    return sign + text.slice(sign.length).padStart(width - sign.length, "0");
  });
}
