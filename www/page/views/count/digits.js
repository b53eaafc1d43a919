/** Numbers as rows of digits, for the picture of the growth. */
import { roundedEstimate } from "../../../i18n/estimates.js";

/** An estimate's digits, with a space for each that isn't known. @param {import("../../../../types/index.js").Estimate} estimate */
export function estimatedDigits(estimate) {
  if (estimate.total === 0) return "0";
  const { digits, power } = roundedEstimate(estimate);
  return digits.replace(".", "").padEnd(power + 1);
}

/** In threes from the right, as commas divide them. @param {string} digits */
export const digitGroups = (digits) => digits.match(/.{1,3}(?=(.{3})*$)/g) ?? [];
