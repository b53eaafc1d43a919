// Breaks a program at random, in the ways that learners do.
import { COMPILERS } from "../real/index.js";

/** Each is a pattern, and what may stand in its place. */
const EDITS = {
  bound: [
    [/(?<=range\()([\w.]+|len\(\w+\))(?=\))/g, ["$& - 1", "$& + 1", "1, $&"]],
    [/(?<=[\w)\]] ?)<(?= ?[\w(])/g, ["<="]],
    [/(?<=[\w)\]] ?)>(?= ?[\w(])/g, [">="]],
    [/(?<=[\w)\]] ?)([<>])=(?= ?[\w(])/g, ["$1"]],
    [/(?<=[\w)\]]) ?([+-]) ?1\b/g, ["", " $1 2"]],
    [/(?<=[=(,] ?)0\b(?!\.)/g, ["1"]],
    [/(?<=== ?)([nN]|size)\b/g, ["$& - 1", "$& + 1"]],
  ],
  operator: [
    [/(?<![=!<>])==(=?)/g, ["!=$1"]],
    [/!=(=?)/g, ["==$1"]],
    [/(?<=[\w)\]] ?)\+(?= ?[\w(])/g, ["-"]],
    [/(?<=[\w)\]] ?)-(?= ?[\w(])/g, ["+"]],
    [/\+=/g, ["=", "-="]],
    [/\band\b/g, ["or"]],
    [/\bor\b/g, ["and"]],
    [/&&/g, ["||"]],
    [/\|\|/g, ["&&"]],
    [/<</g, [">>"]],
    [/(?<= )\|(?= )/g, ["&"]],
    [/\b(Math\.)?abs(?=\()/g, [""]],
    [/\bnot |!(?=[\w(])/g, [""]],
    [/\bTrue\b/g, ["False"]],
    [/\bFalse\b/g, ["True"]],
    [/\btrue\b/g, ["false"]],
    [/\bfalse\b/g, ["true"]],
  ],
  copy: [
    [/\[:\]|\.copy\(\)|\.slice\(\)/g, [""]],
    [/\b(?:list|tuple|(?:copy\.)?deepcopy)\(([\w.]+)\)/g, ["$1"]],
    [/\[\.\.\.([\w.]+)\]/g, ["$1"]],
  ],
};

const TYPE = String.raw`\b(?:int|long|unsigned|char|bool|boolean)`;
/** What Java, C and C++ have instead, or as well. A type's angle brackets are written as @. */
const COMPILED_EDITS = {
  copy: [
    [/\.clone\(\)/g, [""]],
    [/\b(?:new (?:Array|Linked)List@\w*@|List\.copyOf)\(([a-z][\w.]*)\)/g, ["$1"]],
    [/\bArrays\.copyOf\((\w+), [\w.]+\)/g, ["$1"]],
    // The & of a reference, which follows a type.
    [new RegExp(String.raw`(?<=(?:${TYPE}|@|\bauto|\bstring|\b[A-Z][a-z]+) ?)&(?!&)`, "g"), [" "]],
  ],
  initialiser: [
    // Loops' counters are left out, as they would be most of these edits.
    [
      new RegExp(
        String.raw`(?<=(?<!for ?\()${TYPE} \w+(?:\[\w*\])*) ?= ?(?:-?\w+|\{[^;]*\})(?=[;,])`,
        "g",
      ),
      [""],
    ],
    [/(?<=\w)\{0?\}(?=;)/g, [""]],
    [/\bcalloc\(([^,]+),/g, ["malloc(($1) *"]],
  ],
};

const STRINGS = /("""|''')[\s\S]*?\1|(["'`])(\\.|(?!\2).)*\2/.source;
const COMMENTS = String.raw`//.*|/\*[\s\S]*?\*/`;
/** What is no code to break: comments, and the names of headers. */
const proseOf = (language) => (language === "python" ? "#.*" : `${COMMENTS}|# *include.*`);
/** The angle brackets of a type are not comparisons. */
const TYPE_ARGUMENTS =
  /\b(?:[A-Z][a-z]\w+|vector|array|pair|function|static_cast|(?:unordered_)?(?:set|map))<[\w\s,:<>[\]()?]*>/g;

/** Numbers from 0 to 1: the "minimal standard" generator of Park and Miller. */
export function seeded(seed) {
  const MODULUS = 2 ** 31 - 1;
  let state = seed;
  const next = () => {
    state = (state * 48_271) % MODULUS;
    return state / MODULUS;
  };
  // The first numbers from a small seed are small.
  for (let round = 0; round < 5; round++) next();
  return next;
}

/** A whole statement inside a function, on a line of its own. */
function droppableLines(code, language) {
  const statement = /^[ \t]+(?!def |else|elif |[})\]])\S.*[^\s:,{([\\]$/gm;
  const isBalanced = (line) => line.split(/[([{]/).length === line.split(/[)\]}]/).length;
  // Without its start, a program is a library, which Check calls itself and a real run doesn't.
  const start = code.search(/^if __name__|^(def|function) main\(/m);
  const lines = [...code.matchAll(statement)].filter(
    (match) => isBalanced(match[0]) && (start < 0 || match.index < start),
  );
  return lines.map(({ 0: line, index }) => ({
    index,
    length: line.length,
    put: language === "python" ? `${/^\s*/.exec(line)[0]}pass` : ";",
  }));
}

/** Every way to break a subject, by kind. Strings, comments and its size are left alone. */
function editsOf({ language, size }, source) {
  const blank = (text) => text.replace(/./g, "_");
  let code = source.replace(new RegExp(`${STRINGS}|${proseOf(language)}`, "g"), (text) =>
    /^["'`](?!""|'')/.test(text) ? blank(text) : text.replace(/./g, " "),
  );
  const isCompiled = language in COMPILERS;
  if (isCompiled) code = code.replace(TYPE_ARGUMENTS, (type) => type.replace(/[<>]/g, "@"));
  const sizeAt = size.find ? source.indexOf(size.find) : -1;
  if (sizeAt >= 0)
    code =
      code.slice(0, sizeAt) + size.find.replace(/./g, ":") + code.slice(sizeAt + size.find.length);
  const matching = ([pattern, puts]) =>
    [...code.matchAll(pattern)].flatMap((match) =>
      puts.map((put) => ({
        index: match.index,
        length: match[0].length,
        put: put.replace("$&", match[0]).replace("$1", match[1]),
      })),
    );
  const patterns = { ...EDITS, ...(isCompiled && COMPILED_EDITS) };
  const byKind = Object.entries(patterns).map(([kind, edits]) => [kind, edits.flatMap(matching)]);
  const holdsSize = ({ index, length }) => index <= sizeAt && sizeAt < index + length;
  byKind.push(["line", droppableLines(code, language).filter((line) => !holdsSize(line))]);
  return byKind.filter(([, edits]) => edits.length > 0);
}

/** So many different mutants of these subjects, each `{ subject, source, about }`. */
export function mutants(subjects, count, seed) {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const found = new Map();
  for (let attempt = 0; found.size < count && attempt < 20 * count; attempt++) {
    const subject = pick(subjects);
    const [kind, edits] = pick(editsOf(subject, subject.source));
    const { index, length, put } = pick(edits);
    const source = subject.source.slice(0, index) + put + subject.source.slice(index + length);
    const line = source.slice(0, index).split("\n").length;
    const [before, after] = [subject.source, source].map((text) =>
      text.split("\n")[line - 1].trim(),
    );
    found.set(source, {
      subject,
      source,
      about: `${subject.file}:${line}, ${kind}: ${before} → ${after}`,
    });
  }
  return [...found.values()];
}
