import SHARE from "../../../lang/en/share.json" with { type: "json" };
import { translatorFor } from "../text.js";

export const t = translatorFor(SHARE);
