import OFFLINE from "../../../lang/en/offline.json" with { type: "json" };
import { translatorFor } from "../text.js";

export const t = translatorFor(OFFLINE);
