/** Runs C programs. */
import { serve } from "../interpreter/serve.js";
import { cDialect } from "./dialect.js";

serve((parser) => cDialect(parser));
