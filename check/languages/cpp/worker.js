/** Runs C++ programs. */
import { cDialect } from "../c/dialect.js";
import { serve } from "../interpreter/serve.js";
import { CPP } from "./additions.js";

serve((parser) => cDialect(parser, CPP));
