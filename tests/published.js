import { readdirSync, readFileSync } from "node:fs";

const read = (name) =>
  JSON.parse(readFileSync(new URL(`data/${name}.json`, import.meta.url), "utf8"));

export const published = read("published");
export const positions = read("positions");

export const countsOf = (n) => ({
  total: published.solutions.byN[n],
  unique: published.uniqueSolutions.byN[n],
});

/** What each release gave, by commit: see released/record.js. */
export const releases = readdirSync(new URL("data/released", import.meta.url))
  .filter((file) => file.endsWith(".json"))
  .map((file) => file.slice(0, -".json".length))
  .map((commit) => [commit, read(`released/${commit}`)]);
