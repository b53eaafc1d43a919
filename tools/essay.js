/** The essay, from examples/. */
import { readMarkup } from "./bundle.js";
import { read } from "./files.js";

/** @returns {Record<string, string>} */
export const essayFiles = () => ({
  "essay.html": readMarkup("examples/blog-post.html").replaceAll("../dist/", ""),
  "essay.css": read("examples/essay.css").replaceAll("../dist/", ""),
  "essay.js": read("examples/essay.js"),
  "essay-boards.js": read("examples/essay-boards.js"),
});
