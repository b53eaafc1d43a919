import WORKSHEET from "../../../../lang/en/worksheet.json" with { type: "json" };
import { translatorFor } from "../../text.js";

export const t = translatorFor(WORKSHEET);
