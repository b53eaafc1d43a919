// Real Java.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { execute, folderWith } from "./processes.js";

/** The first flags make it start quickly, and the others make it the same on every machine. */
const JAVA = [
  ..."java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xmx256m".split(" "),
  ..."-Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US".split(" "),
];
const STRINGS_AND_COMMENTS = /(["'])(\\.|(?!\1).)*\1|\/\/.*|\/\*[\s\S]*?\*\//g;

/** Starts CompileEach.java, and gives a function that resolves with whether a file compiled. */
function startCompiler() {
  const [java, ...flags] = JAVA;
  const child = spawn(java, [...flags, "tests/check/real/CompileEach.java"], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  // It keeps Node alive only while an answer is awaited, and ends when Node closes its input.
  child.unref();
  child.stdin.unref();
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let waiting = 0;
  return async (file) => {
    waiting++;
    child.stdout.ref();
    child.stdin.write(`${file}\n`);
    const { done, value } = await answers.next();
    if (done) throw new Error("The Java compiler has stopped.");
    if (--waiting === 0) child.stdout.unref();
    return value === "0";
  };
}

let compileFile;

/** The name that the file must have, and the class that has `main`. */
function namesIn(source) {
  let code = source.replace(STRINGS_AND_COMMENTS, "");
  // With their insides gone, only the outermost classes are left, and one of them says "main".
  for (let before; before !== code; ) {
    before = code;
    code = code.replace(/\{[^{}]*\}/g, (body) =>
      /void\s+main\b/.test(body) ? " void main;" : ";",
    );
  }
  const main = /\bclass\s+(\w+)[^;]* void main;/.exec(code)?.[1];
  const prefix = /\bpackage\s+([\w.]+)/.exec(code)?.[1].concat(".") ?? "";
  return {
    file: `${/\bpublic\s+(?:\w+\s+)*?class\s+(\w+)/.exec(code)?.[1] ?? "Main"}.java`,
    main: `${prefix}${main}`,
  };
}

export async function compileJava(source) {
  const { file, main } = namesIn(source);
  const cwd = folderWith({ [file]: source });
  compileFile ??= startCompiler();
  if (!(await compileFile(join(cwd, file))))
    return { errors: readFileSync(join(cwd, "messages.txt"), "utf8") };
  return {
    async run(args, options) {
      const ended = await execute([...JAVA, "-cp", cwd, main, ...args], { ...options, cwd });
      const threw = ended.status !== 0 && /^(Exception in thread|Error: )/m.test(ended.messages);
      return { ...ended, failed: threw || ended.status === null };
    },
  };
}
