// What a host page and a reader can see of snippets, links and lesson files.
import { readFileSync } from "node:fs";

export const SNIPPETS = [
  "",
  'n="4" step="8"',
  'n="4" step="31" labels="one"',
  'n="4" step="78" labels="none" order="columns"',
  'n="3" step="999" controls="minimal"',
  'n=" 6 " algorithm="BitMask" step="5" labels="chess" panels="explain, tree" speed="max"',
  'algorithm="branch-and-bound" from="40" to="90" loop speed="1.5" theme="dark" stop="end"',
  'n="11" algorithm="fewest-options" step="300" panels="explain solutions code" editable',
  'pins="d5, B4" algorithm="forward-checking" step="2" editable="false"',
  'n="4" pins="a4 c3" algorithm="forward-checking"',
  'n="4" pins="b4 d3 a2 c1"',
  'n="28" pins="ab1" step="100000" labels="chess"',
  'pins="a1 h8"',
  'pins="z9"',
  'n="33"',
  'from="9" to="3"',
  'speed="0" panels="explain map"',
  'panels="" controls="none" step="7"',
  'mode="diagram" pins="b7 f3 g5" marks="b7-f3:conflict f3* e5=7 a1:success"',
  'mode="puzzle" n="6" pins="b6" blocked="a1 c3" start="d5"',
  'algorithm="arc-consistency" step="3" removal="1" board="none" panels="domains code" tab="code"',
  'algorithm="forward-checking" lines="fewest-options" squares="least-constraining" step="20" fast',
  'algorithm="hill-climbing" seed="4" sideways="2" restarts="false" step="3" costs',
  'n="6" panels="code solutions stats" code="java" finds="first" counters="two" grouped found="2"',
  'lines="fewest-options"',
  'marks="z9"',
];
export const LINKS = [
  "#n=8&algorithm=backtracking",
  "#n=6&algorithm=bitmask&step=40",
  "?N=5&utm=x#step=16&labels=one&whatever",
  "#n=6&algorithm=bitmask&order=columns&pins=a5&step=1",
  "#n=8&algorithm=fewest-options&pins=b4+d5&step=9&speed=64&stop=end&theme=dark",
  "#n=5&from=3&to=9&loop&editable=false&panels=explain+code&controls=minimal",
  "#n=5&algorithm=wrong",
  "#embed&n=6&step=21",
  "#embed&n=4&algorithm=backtracking&panels=&controls=none&from=3&to=9",
  "#view=compare&n=6&algorithm=backtracking&step=40&compare=bitmask+forward-checking&until=end",
  "#view=count&n=8&algorithm=backtracking",
  "#view=learn",
  "#lesson=puzzle&slide=4",
  "#lesson=backtracking&slide=3",
  "#lesson=tree&slide=2&theme=dark",
  "#lesson=flags&slide=2",
  "#lesson=bitmasks&slide=3",
  "#lesson=pruning&slide=2",
  "#n=8&mode=diagram&pins=b7+f3&marks=b7-f3:conflict+e5%3D7+f3*",
  "#n=6&mode=puzzle&pins=b6&blocked=a1+c3&start=d5",
  "#n=8&algorithm=bitmask&blocked=c6+f3+g3+d2&step=200&tab=code&code=cpp",
  "#n=8&algorithm=arc-consistency&lines=fewest-options&squares=least-constraining&step=12",
  "#n=8&algorithm=hill-climbing&order=columns&start=a4+b3+c2+d5+e4+f3+g2+h3&sideways=5&step=2",
  "#n=12&algorithm=min-conflicts&seed=3&restarts=false&step=7",
  "#view=play&challenge=1-hard-1&start=a9",
  "#view=play&n=6&pins=b6&blocked=a1",
  "#view=compare&n=6&compare=bitmask+fewest-options&race=12",
];

/** The properties and the state of each board on show. What it says in words may change. */
const boardsOn = (page) =>
  page.locator("n-queens:visible").evaluateAll((boards) =>
    Promise.all(
      boards.map(async (board) => {
        await board.ready;
        const names = [...board.constructor.observedAttributes, "playing"];
        return {
          // As text, since JSON has no Infinity.
          properties: Object.fromEntries(names.map((name) => [name, `${board[name]}`])),
          hasError: board.error !== null,
          state: board.state,
        };
      }),
    ),
  );

/** The names that a host can use, which later releases may add to. */
export const namesOn = (page) =>
  page.locator("n-queens").evaluate(({ constructor: type, shadowRoot }) => {
    const css = [...shadowRoot.adoptedStyleSheets[0].cssRules].map(({ cssText }) => cssText);
    const parts = [...shadowRoot.querySelectorAll("[part]")].flatMap(({ part }) => [...part]);
    const members = Object.getOwnPropertyNames(type.prototype);
    return {
      attributes: type.observedAttributes.toSorted(),
      members: members.filter((name) => !/constructor|Callback/.test(name)).sort(),
      parts: [...new Set(parts)].sort(),
      properties: [...new Set(css.join().match(/--nqueens-[\w-]+/g))].sort(),
    };
  });

export const EVERY_PART = 'editable panels="explain stats tree"';

// In what follows, `site` serves a checkout that has been built.

/** Opens a host page with an element for each list of attributes, and gives what each shows. */
export async function observeSnippets(page, site, snippets) {
  const tags = snippets.map((attributes) => `<n-queens ${attributes}></n-queens>`);
  await page.goto(site.add(`<script src="/dist/n-queens.js"></script>${tags.join("")}`));
  const boards = await boardsOn(page);
  return Object.fromEntries(snippets.map((attributes, at) => [attributes, boards[at]]));
}

export async function observeNames(page, site) {
  await observeSnippets(page, site, [EVERY_PART]);
  return namesOn(page);
}

export async function openLink(page, site, link) {
  await page.goto("about:blank");
  await page.goto(`${site.url}/dist/index.html${link}`);
}

/** The page's open view, by the name that links give it, and its boards. */
export async function observePage(page) {
  const [tab] = await page.locator("nav [aria-current]").allTextContents();
  return { view: tab?.toLowerCase() ?? null, boards: await boardsOn(page) };
}

export async function openLessonFile(page, site) {
  await openLink(page, site, "#view=learn");
  const buffer = readFileSync(new URL("../data/lesson-v1.json", import.meta.url));
  await page.locator("input[type=file]").setInputFiles({ name: "v1.json", mimeType: "", buffer });
}

/** These texts are the lesson file's own. */
export async function observeSlide(page) {
  const texts = await page.locator(".lesson-text, #learn :is(th, td)").allTextContents();
  return { texts, boards: await boardsOn(page) };
}
