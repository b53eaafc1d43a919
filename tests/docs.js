import { readdirSync, readFileSync } from "node:fs";

export const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/** The fenced blocks of one language in a Markdown file. */
export const blocks = (file, language) =>
  [...readFileSync(file, "utf8").matchAll(/^```(\w+)\r?\n([\s\S]*?)^```/gm)]
    .filter((match) => match[1] === language)
    .map((match) => match[2]);

/** What a snippet's comments say that it prints. */
export const promisedOutput = (code) => [...code.matchAll(/; \/\/ (.*)/g)].map((match) => match[1]);
