import EXPORT from "../../../lang/en/export.json" with { type: "json" };
import { translatorFor } from "../text.js";

export const t = translatorFor(EXPORT);
