/** How the editor highlights and indents C++, and C too. It loads on demand. */
import { cppLanguage } from "@codemirror/lang-cpp";
import { indentUnit } from "@codemirror/language";

export const mode = [cppLanguage, indentUnit.of("    ")];
