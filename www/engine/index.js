export { count } from "./count.js";
export { formatPosition, parsePosition } from "./notation.js";
export { Search } from "./search.js";
export { init } from "./wasm.js";
