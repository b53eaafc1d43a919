/** The errors that the interpreter finds in a Java, C or C++ program. */
export const DIAGNOSTICS = {
  "diagnostic.place": ["Line {line}:", "The call:"],
};
