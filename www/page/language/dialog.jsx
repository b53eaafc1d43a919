/** The Language dialog. */
import { languageName, suits } from "../../i18n/choice.js";
import { Button } from "../../ui/button.jsx";
import { closeDialog, Dialog, openBoardDialog } from "../dialog.jsx";
import { update } from "../state.js";
import { t } from "../text.js";
import { chooseLanguage } from "./follow.js";
import { offeredTags } from "./load.js";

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
          label={languageName(tag)}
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
