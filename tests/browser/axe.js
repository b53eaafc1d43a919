import AxeBuilder from "@axe-core/playwright";

/**
 * What axe finds wrong with the page. Listing what passes is most of axe's work, so it is told not
 * to. In legacy mode it opens no page of its own; no test has a frame from another origin to check.
 */
export async function violationsOn(page, options = {}) {
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await axe.options({ resultTypes: ["violations"], ...options }).analyze();
  return violations;
}
