/** The words of the Translate dialog. */
import TRANSLATE from "../../../lang/en/translate.json" with { type: "json" };
import { translatorFor } from "../text.js";

export const t = translatorFor(TRANSLATE);
