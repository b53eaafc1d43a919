/** Count's words. */
import COUNT from "../../../../lang/en/count.json" with { type: "json" };
import { translatorFor } from "../../text.js";

export const t = translatorFor(COUNT);
