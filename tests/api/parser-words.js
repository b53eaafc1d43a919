// For `importSource`: the parser and the languages in one bundle, so that they share what is loaded.
export { messageOf } from "../../www/engine/errors.js";
export { formatPosition, readingOf } from "../../www/engine/notation.js";
export { checkOutput } from "../../www/engine/output.js";
export { loadReader } from "../../www/engine/reader.js";
export { addLanguage, languageFor } from "../../www/i18n/languages.js";
export { createTranslator } from "../../www/i18n/translator.js";
