/** The Translate dialog: from the English folder to a page in a teacher's own language, with no tools. */
import "./style.css";
import ENGLISH_FILES from "built:english";
import { BlobWriter, TextReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { useRef, useState } from "preact/hooks";
import { BYTE_ORDER_MARK, languageScript } from "../../i18n/folder.js";
import { Button } from "../../ui/button.jsx";
import { WithCode } from "../controls.jsx";
import { Dialog } from "../dialog.jsx";
import { download } from "../files.js";
import { chooseLanguage } from "../language/follow.js";
import { offlinePage } from "../offline/single-file.js";
import { errorText, TaskStatus, useTask } from "../task.jsx";
import { progressOf, readFolder } from "./read-folder.js";
import { t } from "./text.js";

/** @import { Translation } from "./read-folder.js" */

const MOST_MISTAKES_SHOWN = 50;

/** It outlives the dialog, which is closed to look at the page. @type {Translation | undefined} */
let lastOpened;

async function saveEnglish() {
  const zip = new ZipWriter(new BlobWriter("application/zip"), { useWebWorkers: false });
  for (const [path, text] of Object.entries(ENGLISH_FILES))
    await zip.add(path, new TextReader(text));
  return download("en.zip", await zip.close());
}

/** @param {Translation} translation */
const saveLanguageFile = async ({ tag, strings }) =>
  download(`${tag}.js`, BYTE_ORDER_MARK + languageScript(tag, strings), "text/javascript");

/** @param {Translation} translation */
const savePage = async (translation) =>
  download(`n-queens-${translation.tag}.html`, await offlinePage(translation), "text/html");

/** @param {{ translation: Translation }} props */
function Report({ translation }) {
  const { mistakes } = translation;
  return (
    <div id="translation-report" role="status">
      <p>{t("translate.progress", progressOf(translation))}</p>
      {mistakes.length > 0 && (
        <>
          <p class="problem">{t("translate.mistakes", { count: mistakes.length })}</p>
          <ul>
            {mistakes.slice(0, MOST_MISTAKES_SHOWN).map(({ path, error }, at) => (
              <li key={at}>
                <code>{path}</code> {errorText(error)}
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}

export default function TranslateDialog() {
  const task = useTask();
  const [translation, setTranslation] = useState(lastOpened);
  const folderInput = useRef(/** @type {HTMLInputElement | null} */ (null));

  /** @param {File[]} files */
  async function open(files) {
    lastOpened = await readFolder(files);
    nqueensLanguages.push({ version: 1, lang: lastOpened.tag, strings: lastOpened.strings });
    await chooseLanguage(lastOpened.tag);
    setTranslation(lastOpened);
    return "";
  }

  /** @param {{ label: string, save: (translation: Translation) => Promise<string> }} props */
  const saveButton = ({ label, save }) => (
    <Button
      label={label}
      disabled={!translation}
      ignoresDoubleClick
      onPress={() => translation && task.run(() => save(translation))}
    />
  );

  return (
    <Dialog id="translate" title={t("translate.title")}>
      <p class="hint">{t("translate.lede")}</p>
      <ol>
        <li>
          <WithCode text={t("translate.unpack")} />
          <div class="row">
            <Button
              label={t("translate.saveEnglish")}
              ignoresDoubleClick
              onPress={() => task.run(saveEnglish)}
            />
          </div>
        </li>
        <li>{t("translate.edit")}</li>
        <li>
          {t("translate.try")}
          <div class="row">
            <Button
              class="primary"
              label={t("translate.open")}
              onPress={() => folderInput.current?.click()}
            />
          </div>
          <input
            ref={folderInput}
            type="file"
            hidden
            {...{ webkitdirectory: true }}
            onChange={({ currentTarget: input }) => {
              const files = [...(input.files ?? [])];
              input.value = "";
              task.run(() => open(files));
            }}
          />
          {translation && <Report translation={translation} />}
        </li>
        <li>
          {t("translate.give")}
          <div class="row">
            {saveButton({ label: t("translate.savePage"), save: savePage })}
            {saveButton({ label: t("translate.saveFile"), save: saveLanguageFile })}
          </div>
        </li>
      </ol>
      <div class="row status">
        <TaskStatus id="translate-status" task={task} />
      </div>
    </Dialog>
  );
}
