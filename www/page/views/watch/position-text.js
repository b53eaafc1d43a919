/** The Position dialog's words. */
import POSITION from "../../../../lang/en/position.json" with { type: "json" };
import { translatorFor } from "../../text.js";

export const t = translatorFor(POSITION);
