/** A program's text in a link, with Check's limits and messages. */
import * as link from "../../www/page/packed-text.js";
import { wordedError } from "./strings.js";

export { isOldLink } from "../../www/page/packed-text.js";

const MAX_BYTES = 2 ** 20;

/** @param {string} text */
export async function packText(text) {
  if (text.length > link.MAX_LINK_CHARACTERS) throw wordedError(RangeError, "error.linkTooLong");
  return link.packText(text);
}

/** @param {link.Fault} fault */
const errorFor = (fault) =>
  wordedError(RangeError, fault === "tooNew" ? "notice.linkTooNew" : "notice.linkCut");

/** @param {string} packed */
export const unpackText = (packed) => link.unpackText(packed, MAX_BYTES, errorFor);
