// Snippets, links and lesson files that were written for a release still show the same boards.
// A later build may have more properties, and more fields in a state, than a record names.
import { releases } from "../published.js";
import {
  observeNames,
  observePage,
  observeSlide,
  observeSnippets,
  openLessonFile,
  openLink,
} from "../released/browser.js";
import { expect, press, test } from "./fixtures.js";

/** A built-in slide's numbering and panels go with its words, which may change. */
function withoutLessonsLook(shown) {
  const copy = structuredClone(shown);
  for (const { properties = {} } of copy.boards) {
    delete properties.labels;
    delete properties.panels;
  }
  return copy;
}

for (const [commit, { snippets, names, links, lesson }] of releases) {
  test(`snippets show what they did in ${commit}`, async ({ page, site }) => {
    expect(await observeSnippets(page, site, Object.keys(snippets))).toMatchObject(snippets);
  });

  test(`a host can use every name of ${commit}`, async ({ page, site }) => {
    const present = await observeNames(page, site);
    for (const [kind, released] of Object.entries(names)) {
      expect(present[kind], kind).toEqual(expect.arrayContaining(released));
    }
  });

  test(`links open what they did in ${commit}`, async ({ page, site }) => {
    for (const [link, shown] of Object.entries(links)) {
      await openLink(page, site, link);
      const expected = /lesson=|view=learn/.test(link) ? withoutLessonsLook(shown) : shown;
      await expect.poll(() => observePage(page), link).toMatchObject(expected);
    }
  });

  if (!lesson) continue;
  test(`a lesson file opens as it did in ${commit}`, async ({ page, site }) => {
    await openLessonFile(page, site);
    for (const [at, slide] of lesson.entries()) {
      if (at > 0) await press(page, "Next");
      await expect.poll(() => observeSlide(page)).toMatchObject(slide);
    }
  });
}
