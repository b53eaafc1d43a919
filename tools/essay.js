/** The essay, from examples/. */
import { bundle, readMarkup } from "./bundle.js";
import { read } from "./files.js";

/** @import { Context } from "./bundle.js" */

/** The source reaches up to dist/, and the published essay is inside it. @param {string} text */
const fromDist = (text) => text.replace(/(\.\.\/)+dist\//g, "");

/** @type {(context: Context) => Promise<Record<string, string>>} */
export async function essayFiles(context) {
  const [styles, language] = await Promise.all([
    bundle("examples/essay.css", { loader: {}, external: ["*.woff2"] }, context),
    bundle("examples/essay-language.js", { globalName: "essayLanguage" }, context),
  ]);
  return {
    "essay.html": fromDist(readMarkup("examples/blog-post.html")),
    "essay.css": fromDist(styles),
    "essay.js": read("examples/essay.js"),
    "essay-boards.js": read("examples/essay-boards.js"),
    "essay-language.js": language,
  };
}
