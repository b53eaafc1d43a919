/** How the editor highlights and indents Java. It loads on demand. */
import { javaLanguage } from "@codemirror/lang-java";
import { indentUnit } from "@codemirror/language";

export const mode = [javaLanguage, indentUnit.of("    ")];
