/** What the page does when something that it loads on demand doesn't come. */
import { messageOf } from "../engine/errors.js";
import { update } from "./state.js";
import { t } from "./text.js";

/** If `work` fails, a notice says why, and offers to do it again. @param {() => Promise<void>} work */
export async function withRetry(work) {
  try {
    await work();
  } catch (error) {
    const noticeAction = { label: t("page.retry"), run: () => withRetry(work) };
    update({ dialog: undefined, notice: messageOf(error, t), noticeAction });
  }
}
