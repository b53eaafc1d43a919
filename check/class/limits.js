/** How large a class may be, and the error for files that can't be taken. */
import { translate } from "../view/strings.js";

export const MEGABYTE = 2 ** 20;

export const LIMITS = {
  files: 5000,
  zipMegabytes: 200,
  unpackedMegabytes: 500,
  /** A zip of the class may hold a zip for each student, and a student may zip a zip. */
  zipDepth: 3,
  /** All that a zip lists, with what is left out as clutter. */
  zipEntries: 50_000,
};

/** Trying again would not help. Its message says what would. */
export class Refusal extends Error {
  /** @param {string} reason */
  constructor(reason) {
    super();
    this.reason = reason;
  }

  /** It follows the page's language. */
  get message() {
    return translate(`class.refusal.${this.reason}`, LIMITS);
  }
}
