// Real C and C++, built so that undefined behaviour stops the program. Signed overflow wraps, and
// memory may leak.
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { execute, folderWith } from "./processes.js";

const COMPILERS = {
  c: ["gcc", "-std=gnu17", "-Wno-error=implicit-function-declaration"],
  cpp: ["g++", "-std=gnu++17"],
};
const FLAGS = ["-fwrapv", "-fsigned-char", "-Wreturn-type", "-fdiagnostics-column-unit=byte"];
const CHECKS = [
  "-fsanitize=address,undefined,float-cast-overflow,bounds-strict",
  "-fno-sanitize-recover=all",
  "-ftrivial-auto-var-init=pattern",
  "-D_GLIBCXX_ASSERTIONS",
];
/** The exit code for a fault that a check found. Any other is the program's own choice. */
const FAULT = 99;
const ENVIRONMENT = {
  ASAN_OPTIONS: `exitcode=${FAULT}:symbolize=0:detect_leaks=0:hard_rss_limit_mb=1000:detect_stack_use_after_return=1`,
  UBSAN_OPTIONS: `exitcode=${FAULT}:symbolize=0`,
};

/** Stand-ins for the headers of Turbo C and Visual Studio. Precompiled headers go here too. */
const HEADERS = folderWith({
  "conio.h": "static int getch(void) { return 13; }\nstatic void clrscr(void) {}\n",
  "stdafx.h": "#include <stdio.h>\n",
});
const precompiled = new Map();

const compiler = (language) => [...COMPILERS[language], ...FLAGS, "-I", HEADERS];

/** Most of g++'s time goes to these two headers. It finds one precompiled if that comes first. */
function precompileFirstHeader(source) {
  const name = /#\s*include\s*<(.*?)>/.exec(source)?.[1];
  if (name !== "iostream" && name !== "bits/stdc++.h") return;
  if (!precompiled.has(name)) {
    const target = join(HEADERS, `${name}.gch`);
    mkdirSync(dirname(target), { recursive: true });
    const cwd = folderWith({ "first.hpp": `#include <${name}>\n` });
    const command = [...COMPILERS.cpp, ...FLAGS, ...CHECKS, "first.hpp", "-o", target];
    precompiled.set(name, execute(command, { cwd }));
  }
  return precompiled.get(name);
}

async function build(language, source, flags, launcher) {
  const file = `program.${language}`;
  const cwd = folderWith({ [file]: source });
  const command = [...compiler(language), ...flags, file, "-o", "program", "-lm"];
  const { status, messages } = await execute(command, { cwd, env: { LC_ALL: "C" } });
  if (status !== 0) return { errors: messages };
  return {
    warnings: messages,
    async run(args, options) {
      const settings = { ...options, cwd, env: ENVIRONMENT };
      const ended = await execute([...launcher, "./program", ...args], settings);
      return { ...ended, failed: ended.status === FAULT || ended.status === null };
    },
  };
}

/**
 * In C a function may end without `return`, as long as nobody uses its value. To let Valgrind see
 * such a use, each of those functions returns an uninitialised value.
 */
function withUnsetReturns(source, warnings) {
  const lines = source.split("\n");
  const places = warnings.matchAll(/^program\.c:(\d+):(\d+): warning: control reaches end/gm);
  for (const [, line, column] of [...places].reverse()) {
    const text = lines[line - 1];
    const unset = "{ long unset; return unset; }";
    lines[line - 1] = text.slice(0, column - 1) + unset + text.slice(column - 1);
  }
  return lines.join("\n");
}

export async function compileWithGcc(language, source) {
  if (language === "cpp") await precompileFirstHeader(source);
  const program = await build(language, source, CHECKS, []);
  /** The sanitizers can't see this, and Valgrind can't run beside them: it needs its own build. */
  async function usesUninitialised(args, options) {
    const valgrind = ["valgrind", "-q", `--error-exitcode=${FAULT}`];
    const plain = await build(language, withUnsetReturns(source, program.warnings), [], valgrind);
    if (plain.errors) throw new Error(plain.errors);
    const { status, messages } = await plain.run(args, options);
    if (status === 127) throw new Error(messages);
    return status === FAULT;
  }
  return { ...program, usesUninitialised };
}

/** The first error in each of these programs, or undefined. One command reads them all. */
export async function errorsFromGcc(language, sources) {
  const files = sources.map((source, at) => [`${at}.${language}`, source]);
  const cwd = folderWith(Object.fromEntries(files));
  const command = [...compiler(language), "-fsyntax-only", ...files.map(([file]) => file)];
  const { messages } = await execute(command, { cwd, env: { LC_ALL: "C" } });
  return files.map(([file]) => new RegExp(`^${file}:.*error: .*`, "m").exec(messages)?.[0]);
}
