/** n-queens.js, gzipped and in base64. It is large, so it loads only when it is downloaded. */
export { default } from "built:embed";
