/** What C++ adds to C's dialect. The files in ../c reach it through `cppOf`. */
import { ALGORITHMS } from "./algorithms.js";
import { libraryMethodCall, specialCall } from "./calls.js";
import { CLOCKS, elapsed } from "./chrono.js";
import { CPP_EXPRESSIONS } from "./expressions.js";
import { checkIncluded, checkUnambiguous } from "./headers.js";
import { CPP_STATEMENTS } from "./statements.js";
import { STREAM_CONSTANTS, STREAM_FUNCTIONS } from "./streams.js";
import { classNamed, deduced, elementOf, standardType } from "./types.js";

export const CPP = {
  functions: { ...ALGORITHMS, ...STREAM_FUNCTIONS, ...CLOCKS },
  /** @type {Record<string, [type: string, value: unknown]>} */
  constants: { ...STREAM_CONSTANTS, "string::npos": ["size_t", 2n ** 64n - 1n] },
  expressions: CPP_EXPRESSIONS,
  statements: CPP_STATEMENTS,
  classNamed,
  elementOf,
  deduced,
  standardType,
  specialCall,
  libraryMethodCall,
  elapsed,
  checkIncluded,
  checkUnambiguous,
};
