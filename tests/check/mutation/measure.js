// Holds Check's verdicts on mutants to what the mutants really do.
//
//   npm run mutate -- [COUNT] [SEED] [FOLDER] [--language=ID]...
//
// It makes COUNT mutants for each language. A FOLDER has other programs to break, and a
// subjects.json in the form that truth.js describes.
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { verdictOn } from "../headless.js";
import { mutants } from "./mutate.js";
import { subjectsIn } from "./subjects.js";
import { truthOf } from "./truth.js";

const NOT_FIRM = ["unconfirmed", "unread"];

/** Whether a `correct` verdict names a task that the program really answers. */
function isClaimTrue({ goal, upToSymmetry }, tasks) {
  const implied = { "leetcode-51": "all", "leetcode-52": "count" };
  const plain = (task) => implied[task] ?? task;
  return !upToSymmetry && tasks.some((task) => plain(task) === plain(goal));
}

/** The figures with the task left to Check, and with it chosen. Each list names its mutants. */
export async function measure(subjects, count, seed) {
  const tally = () => ({ total: 0, right: 0, calledCorrect: [], accused: [], notFirm: [] });
  const figures = { inferred: tally(), chosen: tally() };
  const all = mutants(subjects, count, seed);
  // The real run of the next mutant goes on while this one is checked.
  const truthAt = (at) => all[at] && truthOf(all[at].subject, all[at].source);
  let next = truthAt(0);
  for (const [at, { subject, source, about }] of all.entries()) {
    const truth = await next;
    next = truthAt(at + 1);
    for (const [mode, goal] of [["inferred"], ["chosen", subject.task]]) {
      const { kind, text, report } = await verdictOn(source, { fileName: subject.file, goal });
      // The smallest boards count where the task asks for them, or where the verdict speaks of them.
      const hasSmall =
        subject.task.startsWith("leetcode") || report?.rows.some(({ n }) => n && n < 4);
      const tasks = hasSmall ? truth.fromOne : truth.fromFour;
      const isRight = tasks.includes(subject.task);
      const figure = figures[mode];
      const entry = `${about}\n    ${kind}: ${text}`;
      figure.total++;
      figure.right += isRight;
      if (NOT_FIRM.includes(kind)) figure.notFirm.push(entry);
      else if (kind === "correct" && !isClaimTrue(report.target, tasks))
        figure.calledCorrect.push(entry);
      else if (kind !== "correct" && isRight) figure.accused.push(entry);
    }
  }
  return figures;
}

export const summary = ({ total, right, calledCorrect, accused, notFirm }) =>
  `${calledCorrect.length} of ${total - right} wrong called correct, ${accused.length} of ${right} right accused, ` +
  `${total - notFirm.length} of ${total} firm`;

/** A program that is not right as it stands, or is described wrongly, would spoil the figures. */
async function rightOnes(subjects) {
  const right = [];
  for (const subject of subjects) {
    const { fromFour } = await truthOf(subject, subject.source);
    if (fromFour.includes(subject.task)) right.push(subject);
    else console.log(`Left out, as a real run doesn't answer its task: ${subject.file}`);
  }
  return right;
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const options = { language: { type: "string", multiple: true } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [count = 200, seed = 1, folder] = positionals;
  const subjects = subjectsIn(folder);
  const summaries = [];
  for (const language of values.language ?? new Set(subjects.map((it) => it.language))) {
    const all = subjects.filter((subject) => subject.language === language);
    const chosen = folder ? await rightOnes(all) : all;
    if (chosen.length === 0) throw new Error(`There is no right program in "${language}".`);
    const figures = await measure(chosen, Number(count), Number(seed));
    for (const [mode, figure] of Object.entries(figures)) {
      for (const list of ["notFirm", "accused", "calledCorrect"])
        for (const entry of figure[list]) console.log(`${list}, task ${mode}: ${entry}`);
      summaries.push(`${language}, task ${mode}: ${summary(figure)}`);
    }
  }
  console.log(summaries.join("\n"));
}
