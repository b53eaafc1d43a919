// Using the Check view.
import { expect } from "./fixtures.js";

export * from "../check/samples.js";

export const editor = (page) => page.locator(".cm-content");
export const verdict = (page) => page.locator("#verdict");
export const litLines = (page) => page.locator(".cm-line[aria-current]");

/** The task's fields are folded away until they are set. */
export async function chooseTask(page, task) {
  const list = page.locator("#check-task");
  if (await list.isHidden()) await page.getByText("Task, pins and blocks").click();
  await list.selectOption(task);
}

/** Python takes a while to start on a busy machine. */
export async function resultOf(page) {
  await verdict(page).waitFor({ timeout: 80_000 });
  return verdict(page).evaluate(({ dataset, textContent }) => ({
    kind: dataset.kind,
    placements: dataset.placements && Number(dataset.placements),
    text: textContent,
  }));
}

/** Opens some text as a file, and gives the verdict on it. */
export async function checkFile(page, text, name = "mine.txt") {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  // The last verdict stays until the file has been read.
  const [last] = await verdict(page).elementHandles();
  await page.locator("input[type=file]").setInputFiles(file);
  await last?.waitForElementState("hidden");
  return resultOf(page);
}

/** Drops files or folders from the disk on the page. */
export async function dropPaths(page, files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 300, data });
}

/** @param {string[]} parts What the sentence must say. */
export async function expectVerdict(page, text, kind, ...parts) {
  const result = await checkFile(page, text);
  expect(result.kind, `${text.slice(0, 600)}\n${result.text}`).toBe(kind);
  for (const part of parts) expect(result.text).toContain(part);
  return result;
}

/**
 * A program that prints what the browser answers to some code, with the browser's own `fetch`.
 * A run ends once its own timers are done, which it learns through a MessageChannel. This program
 * holds that message back until the answer has come.
 */
export const printingAnswerTo = (code) => `
  self.fetch = WorkerGlobalScope.prototype.fetch;
  const answer = eval(${JSON.stringify(code)});
  const { postMessage } = MessagePort.prototype;
  self.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      this.port2.postMessage = (data) => answer.then(() => postMessage.call(this.port2, data));
    }
  };
  console.log(await answer);`;

/** All that is in some of the page's storages. */
export const storedText = (page, ...storages) =>
  page.evaluate((names) => JSON.stringify(names.map((name) => ({ ...window[name] }))), storages);
