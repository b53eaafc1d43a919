/** What runs TypeScript. It loads on demand. */
import code from "built:typescript-worker";
import { freshWorkers } from "../../sandbox/runners.js";

export const openRunner = freshWorkers({ code, files: [] });
