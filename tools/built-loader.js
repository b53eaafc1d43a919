/** Gives Rspack the `built:` modules, which bundle.js makes. */
import { builtSource } from "./bundle.js";

/**
 * A loader's `pitch` runs before the module's file is read. These modules have no file.
 * @this {import("@rspack/core").LoaderContext<import("./bundle.js").Context>}
 */
export function pitch() {
  return builtSource(this.resource, this.getOptions());
}
