/** The link to the start of a teacher's own lesson. */
import { fragment } from "../../address.js";
import { Dialog } from "../../dialog.jsx";
import { Output } from "../../share/output.jsx";
import { t as shareText } from "../../share/text.js";
import { FILE_ID, idToAddress } from "./own-lessons.js";
import { t } from "./text.js";

/** @param {{ id: string }} props */
export default function SendDialog({ id }) {
  const { lesson, data } = idToAddress(id);
  /** @type {import("../../share/output.jsx").Writer} */
  const link = (base, lang) => base.page + fragment({ lesson, lang, data });
  return (
    <Dialog id="send-lesson" title={t("learn.sendTitle")}>
      {id === FILE_ID ? (
        <p>{t("learn.tooLongToSend")}</p>
      ) : (
        <div class="form">
          <p>{t("learn.sendNote")}</p>
          <Output writers={{ link }} uploadAdvice={shareText("share.uploadPage")} />
        </div>
      )}
    </Dialog>
  );
}
