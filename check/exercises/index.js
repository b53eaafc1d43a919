/** The template of each exercise, by its language and then its bug. It loads when one is opened. */
export { default as PROGRAMS } from "built:exercises";
