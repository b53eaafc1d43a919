// The corpus in data/programs: right programs in many styles, each with slips made by one replacement.
import { readdirSync, readFileSync } from "node:fs";

const FOLDER = "tests/check/data/programs";

export const PROGRAMS = readdirSync(FOLDER).map((file) => {
  const [head, program, ...sections] = readFileSync(`${FOLDER}/${file}`, "utf8")
    .replaceAll("\r\n", "\n")
    .split(/^=== /m);
  const source = program.slice(program.indexOf("\n") + 1);
  const slips = sections.map((section) => {
    const [, kind, variable, about, find, put] =
      /^([\w-]+) ?(\S*): (.*)\n<<<\n([\s\S]*?)\n>>>\n?([\s\S]*?)\n?$/.exec(section);
    if (!source.includes(find)) throw new Error(`${file} lacks the text for: ${about}`);
    return { kind, variable, about, source: source.replace(find, () => put) };
  });
  const name = file.replace(".txt", "");
  const extension = name.split("-")[0];
  return {
    name,
    file: `${name}.${extension}`,
    source,
    slips,
    followed: head.includes("followed: yes"),
  };
});
