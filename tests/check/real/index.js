// Programs in real Python, Node, Java, C and C++. Nothing in this folder is shared with Check.
import { compileWithGcc, errorsFromGcc } from "./gcc.js";
import { compileJava } from "./java.js";
import { execute, folderWith } from "./processes.js";

/** The languages that Check interprets itself, and the program that each is compiled with. */
export const COMPILERS = { java: "javac", c: "gcc", cpp: "g++" };

export function languageOf(file) {
  const extension = file.split(".").pop();
  return { py: "python", js: "javascript", cc: "cpp" }[extension] ?? extension;
}

function script(interpreter, file, source) {
  const cwd = folderWith({ [file]: source });
  return {
    async run(args, options) {
      const ended = await execute([interpreter, file, ...args], { ...options, cwd });
      return { ...ended, failed: ended.status !== 0 };
    },
  };
}

/**
 * A program that is ready to run, or the compiler's `errors`. Its `run(args, { input, seconds })`
 * resolves with its `output`, its error `messages`, and whether it `failed`.
 */
export async function prepare(language, source) {
  if (language === "python") return script("python3", "program.py", source);
  if (language === "javascript") return script(process.execPath, "program.js", source);
  return language === "java" ? compileJava(source) : compileWithGcc(language, source);
}

/** What the compiler has against each of these programs, or undefined. */
export function compileErrors(language, sources) {
  if (language !== "java") return errorsFromGcc(language, sources);
  return Promise.all(sources.map(async (source) => (await compileJava(source)).errors));
}
