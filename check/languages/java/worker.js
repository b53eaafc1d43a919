/** Runs Java programs. */
import { serve } from "../interpreter/serve.js";
import { javaDialect } from "./dialect.js";

serve(javaDialect);
