/** The link to the start of a teacher's own lesson. */
import "../../share/style.css";
import { fragment } from "../../address.js";
import { Dialog } from "../../dialog.jsx";
import { Output } from "../../share/output.jsx";
import { FILE_ID, idToAddress } from "./own-lessons.js";
import { t } from "./text.js";

/** @param {{ id: string }} props */
export default function SendDialog({ id }) {
  /** @param {import("../../share/base-address.js").Base} base */
  const writeLink = (base) => base.page + fragment(idToAddress(id));
  return (
    <Dialog id="send-lesson" title={t("learn.sendTitle")}>
      {id === FILE_ID ? (
        <p>{t("learn.tooLongToSend")}</p>
      ) : (
        <div class="form">
          <p>{t("learn.sendNote")}</p>
          <Output writers={{ Link: writeLink }} uploadAdvice={t("learn.upload")} />
        </div>
      )}
    </Dialog>
  );
}
