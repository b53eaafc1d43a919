// What a host page and a reader can see of snippets, links and lesson files.
import { readFileSync } from "node:fs";

const SNIPPETS = [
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
];
const LINKS = [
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
];
const NAMES = `n algorithm order pins editable step speed autoplay from to loop stop panels controls
  labels theme playing error`.split(/\s+/);

/** Each board on show, as lines of text. */
const boardsOn = (page) =>
  page.locator("n-queens:visible").evaluateAll(
    (boards, names) =>
      Promise.all(
        boards.map(async (board) => {
          await board.ready;
          const sentence = board.shadowRoot.querySelector("[part=explain]");
          return [
            names.map((name) => `${name}=${board[name]}`).join(" "),
            JSON.stringify(board.state),
            sentence?.checkVisibility() ? sentence.textContent : "",
          ];
        }),
      ),
    NAMES,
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

/** `site` serves a checkout that has been built. */
export async function observeBrowser(page, site) {
  const seen = { snippets: {}, links: {}, lesson: [] };
  const embed = (attributes) =>
    page.goto(
      site.add(`<script src="/dist/n-queens.js"></script><n-queens ${attributes}></n-queens>`),
    );
  const open = async (link) => {
    await page.goto("about:blank");
    await page.goto(`${site.url}/dist/index.html${link}`);
    await page.waitForTimeout(300);
    if (!link.includes("view=count")) await page.locator("n-queens:visible").first().waitFor();
  };
  for (const attributes of SNIPPETS) {
    await embed(attributes);
    seen.snippets[attributes] = await boardsOn(page);
  }
  await embed(EVERY_PART);
  await boardsOn(page);
  seen.names = await namesOn(page);

  for (const link of LINKS) {
    await open(link);
    const view = await page.locator("nav [aria-current]").allTextContents();
    seen.links[link] = [...view, ...(await boardsOn(page))];
  }

  await open("#view=learn");
  const buffer = readFileSync(new URL("../data/lesson-v1.json", import.meta.url));
  await page.locator("input[type=file]").setInputFiles({ name: "v1.json", mimeType: "", buffer });
  await page.getByText("<b>Five</b>").waitFor();
  for (let slide = 0; slide < 3; slide++) {
    const texts = await page.locator(".lesson-text, #learn :is(th, td)").allTextContents();
    seen.lesson.push([...texts, ...(await boardsOn(page)).flatMap((board) => board.slice(0, 2))]);
    if (slide < 2) await page.getByRole("button", { name: "Next", exact: true }).click();
  }
  return seen;
}
