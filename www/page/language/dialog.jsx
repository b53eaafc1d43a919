/** The Language dialog. */
import { suits } from "../../i18n/choice.js";
import { capital } from "../../i18n/translator.js";
import { Button } from "../../ui/button.jsx";
import { closeDialog, Dialog, openBoardDialog } from "../dialog.jsx";
import { update } from "../state.js";
import { t } from "../text.js";
import { chooseLanguage } from "./follow.js";
import { offeredTags } from "./load.js";

/** A language's name in that language. @param {string} tag */
const nameOf = (tag) => capital(new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag);

const openTranslate = () => openBoardDialog(() => import("../translate/dialog.jsx"));

function LanguageDialog() {
  /** @param {string} tag */
  function choose(tag) {
    closeDialog();
    chooseLanguage(tag);
  }
  return (
    <Dialog id="language" title={t("language.title")} class="menu" closesOnBackdrop>
      {[...new Set(["en", ...offeredTags()])].map((tag) => (
        <Button
          key={tag}
          lang={tag}
          translate={false}
          label={nameOf(tag)}
          pressed={suits(tag, t.tag)}
          onPress={() => choose(tag)}
        />
      ))}
      <p class="hint">{t("language.modelTranslated")}</p>
      <Button label={t("language.translate")} onPress={openTranslate} />
    </Dialog>
  );
}

export const openLanguages = () => update({ dialog: { Component: LanguageDialog } });
