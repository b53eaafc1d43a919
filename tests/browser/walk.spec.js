// Walks the page at random, with real input. After each action a reload must show the same
// screen. An action that leads to another place must be undone by Back; one that only adjusts the
// place, such as a step or the theme, must leave the history alone.
// biome-ignore-all lint/performance/useDomNodeTextContent: only the text that shows is wanted
import { expect, frames, loaded, menu, paste, press, square, test } from "./fixtures.js";

/** All that can be seen, but for where the focus and the pointer are. */
function screenOf() {
  // Whether the tools are out is no part of a place, but what they show is. So they are always out.
  document.querySelector("#what-if[aria-expanded=false]:not([hidden])")?.click();
  const shown = (root, selector) =>
    [...root.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const describe = (root) => [
    ...shown(root, "input, select").map((field) =>
      field.type === "checkbox" ? field.checked : field.value,
    ),
    ...shown(root, "[aria-pressed=true], [aria-selected=true], [aria-current]").map(
      (node) => node.id || node.textContent,
    ),
  ];
  const boards = shown(document, "n-queens").map(({ shadowRoot, state }) => [
    JSON.stringify(state),
    shadowRoot.querySelector(".layout").innerText,
    shadowRoot.querySelectorAll(".board .crown, [role=treeitem], .cards button").length,
    ...describe(shadowRoot),
  ]);
  // The offer of Undo is about the last action, and is no part of the place that it led to.
  const text = document.body.innerText.replace(/\s+That removed .*\nUndo\nClose/, "");
  return {
    text: text.replace(/would take .*|(< )?[\d.]+ m?s\b|^\d+\t.*$/gm, ""),
    fields: describe(document),
    boards,
  };
}

/** Waits until each board that plays by itself has stopped at its solution. */
async function finishPlaying() {
  for (const board of document.querySelectorAll("n-queens")) {
    while (board.playing && board.checkVisibility()) await new Promise(requestAnimationFrame);
  }
}

const generator = (seed) => (below) => {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % below;
};

/** Each action is `[where it can be done, whether it leads to another place, how]`. */
function actionsOn(page, random) {
  const pick = (list) => list[random(list.length)];
  const button = (name) => page.getByRole("button", { name, exact: true });
  const click = (name, leads, scope = button(name)) => [scope, leads, () => scope.click(), name];
  const board = page.locator("#board:visible, #lesson-board:visible");
  const backtracking = page.locator(
    "#board:not([algorithm=hill-climbing], [algorithm=min-conflicts])",
  );
  const stepped = page.getByRole("button", { name: "Step", exact: true });
  async function choose(select) {
    const others = await select.evaluate(({ options, value }) =>
      [...options].map((option) => option.value).filter((each) => each !== value),
    );
    await select.selectOption(pick(others));
  }
  const list = (locator) => [locator, true, () => choose(locator), `${locator}`];
  const key = (name) => [stepped, false, () => page.keyboard.press(name), name];
  return [
    ...["Watch", "Play", "Compare", "Count", "Learn"].map((name) =>
      click(name, true, page.locator("nav button:not([aria-current])", { hasText: name })),
    ),
    ...["Smaller board", "Larger board", "Clear pins", "Next", "Previous", "Next lesson"].map(
      (name) => click(name, true),
    ),
    ...[".choices select", "#lines", "#squares"].map((id) => list(page.locator(id).first())),
    [
      page.locator("#algorithm"),
      true,
      async () => {
        await page.locator("#algorithm").click();
        const others = page.locator("#algorithms [value]:not([aria-current])");
        await others.nth(random(await others.count())).click();
      },
      "another algorithm",
    ],
    click("Lessons", true),
    click("a lesson", true, page.locator("#contents li button").nth(random(10))),
    click("Choose your own", true),
    click("Another seed", true),
    click("Next challenge", true),
    click("another game", true, page.locator("#play .bar [aria-pressed=false]").nth(random(3))),

    click(
      "a puzzle's square",
      false,
      page.locator("[mode=puzzle]").locator("[aria-label$=': safe']").last(),
    ),
    click("an algorithm of the race", true, page.locator(".choices input:enabled").nth(random(3))),
    [
      page.locator("n-queens[editable]:not([predict]):visible"),
      true,
      () => square(board, random(4), random(4)).click(),
      "a square",
    ],
    ...[
      "Step",
      "Step back",
      "Next solution",
      "Restart",
      "Next dead end",
      "Skip subtree",
      "Find all",
      "Group by symmetry",
      "C++",
      "JavaScript",
      "Solutions by square",
      "Java",
      "First only",
      "Finish",
      "Next removal",
      "Numbers",
      "Pseudocode",
    ].map((name) => click(name, false)),
    ...["Tree", "Code", "Solutions"].map((name) =>
      click(name, false, page.getByRole("tab", { name })),
    ),
    click("a card", false, page.locator(".cards button").first()),
    ...["ArrowLeft", "Home", "End", "ArrowUp"].map(key),
    [button("Menu"), false, () => menu(page, "Switch"), "the theme"],
    [backtracking, false, () => menu(page, "(Predict|Stop predicting)"), "Predict"],
    [page.locator("#over"), false, () => choose(page.locator("#over")), "the pruned tree"],
    [
      page.getByLabel("Up to n"),
      false,
      () => page.getByLabel("Up to n").fill(`${5 + random(9)}`),
      "a size to count",
    ],
    [
      page.locator("#board:not([predict])").getByRole("button", { name: "Play" }),
      false,
      async () => {
        await press(page.locator("main"), "Play");
        await frames(page, 20);
        await board.evaluate((element) => element.pause());
      },
      "play",
    ],
    [
      page.locator("#toolbar"),
      false,
      async () => {
        await press(page, "Menu");
        await choose(page.locator("#labels"));
        await press(page, "Close");
      },
      "labels",
    ],
    [
      page.locator("#board:not([pins]):visible"),
      true,
      async () => {
        await paste(page, pick(["2 4 1 3", "0 2 4 1 3"]));
        await press(page, "Put it on the board");
      },
      "a paste",
    ],
    [
      board,
      true,
      async () => {
        await menu(page, "Export");
        await press(page, "Worksheet with answer key");
      },
      "a worksheet",
    ],
  ];
}

for (const seed of [1850, 1848, 92]) {
  test(`reload shows the same screen, and Back undoes, on walk ${seed}`, async ({ page, open }) => {
    test.slow();
    const random = generator(seed);
    const look = () => page.evaluate(screenOf);
    const entry = () => page.evaluate(() => navigation.currentEntry.index);
    async function settled() {
      await loaded(page);
      await page.mouse.move(0, 0);
      // A ready-made race plays itself, for longer than a walk should wait.
      await page.evaluate(() => document.querySelector("n-queens-race[autoplay]")?.seek(50));
      for (let last; ; ) {
        // A slide may play itself too. Between two of its steps, it would look settled.
        await page.evaluate(finishPlaying);
        await frames(page, 12);
        const now = JSON.stringify([await look(), page.url()]);
        if (now === last && !/Counting(?! them)|Estimating|Timing/.test(now)) return look();
        last = now;
      }
    }
    const trail = [];
    await open("#n=6");
    for (let before = await settled(); trail.length < 40; ) {
      const actions = actionsOn(page, random);
      const [where, leads, act, name] = actions[random(actions.length)];
      if (!(await where.isVisible()) || (await where.getAttribute("aria-disabled")) === "true")
        continue;
      if (name === "Smaller board" && (await page.locator("#size").inputValue()) === "4") continue;
      const index = await entry();
      trail.push(name);
      await act();
      const after = await settled();
      expect(await entry(), `history after ${trail}`).toBe(index + Number(leads));
      if (leads) {
        await page.goBack();
        await expect.poll(look, `Back after ${trail}`).toEqual(before);
        await page.goForward();
        await expect.poll(look, `Forward after ${trail}`).toEqual(after);
      }
      await page.reload();
      await expect.poll(look, `reload after ${trail}`).toEqual(after);
      before = after;
    }
  });
}
