import { releases } from "../published.js";
import { observeBrowser } from "../released/browser.js";
import { expect, test } from "./fixtures.js";

for (const [commit, record] of releases) {
  test(`snippets, links and lesson files open as in ${commit}`, async ({ page, site }) => {
    const seen = await observeBrowser(page, site);
    for (const kind of ["snippets", "links", "lesson"]) expect(seen[kind]).toEqual(record[kind]);
    for (const [kind, names] of Object.entries(record.names)) {
      expect(seen.names[kind]).toEqual(expect.arrayContaining(names));
    }
  });
}
