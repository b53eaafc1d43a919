import { readFileSync } from "node:fs";

const read = (name) =>
  JSON.parse(readFileSync(new URL(`data/${name}.json`, import.meta.url), "utf8"));

export const published = read("published");
export const positions = read("positions");

export const countsOf = (n) => ({
  total: published.solutions.byN[n],
  unique: published.uniqueSolutions.byN[n],
});
