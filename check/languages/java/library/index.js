/** The part of Java's library that exercises use. */
import { EXCEPTIONS, nonNull } from "../exceptions.js";
import { toText } from "../text.js";
import { areEqual, hashOf } from "../values.js";
import { BIT_SET } from "./bit-set.js";
import { BUILDER_CLASSES } from "./builders.js";
import { javaClass } from "./class.js";
import { COLLECTION_CLASSES } from "./collections.js";
import { LIST_CLASSES } from "./lists.js";
import { MAP_CLASSES } from "./maps.js";
import { NUMBER_CLASSES } from "./numbers.js";
import { STREAM_CLASSES } from "./streams.js";
import { STRING } from "./strings.js";
import { SYSTEM_CLASSES } from "./system.js";
import { UTILITY_CLASSES } from "./utilities.js";

const OBJECT = javaClass("lang.Object", {
  methods: {
    "toString(): text": toText,
    "equals(Object): boolean": areEqual,
    "hashCode(): int": hashOf,
    "getClass(): Object": (value) => nonNull(value).type ?? value.constructor,
  },
});

const ALL = [
  OBJECT,
  BIT_SET,
  STRING,
  ...BUILDER_CLASSES,
  ...NUMBER_CLASSES,
  ...COLLECTION_CLASSES,
  ...LIST_CLASSES,
  ...MAP_CLASSES,
  ...UTILITY_CLASSES,
  ...STREAM_CLASSES,
  ...SYSTEM_CLASSES,
  ...EXCEPTIONS.values(),
];

export const CLASSES = new Map(ALL.map((it) => [it.name, it]));

/**
 * The interfaces that a lambda can stand for. `A`, `B` and `C` are their type arguments, in order.
 * @type {Map<string, { methodName: string, signature: string, inPackage?: string }>}
 */
export const FUNCTION_TYPES = new Map([
  ["Runnable", { methodName: "run", signature: "() -> void", inPackage: "java.lang" }],
  ["Comparator", { methodName: "compare", signature: "(A, A) -> int", inPackage: "java.util" }],
  ["Supplier", { methodName: "get", signature: "() -> A" }],
  ["Consumer", { methodName: "accept", signature: "(A) -> void" }],
  ["BiConsumer", { methodName: "accept", signature: "(A, B) -> void" }],
  ["IntConsumer", { methodName: "accept", signature: "(int) -> void" }],
  ["Predicate", { methodName: "test", signature: "(A) -> boolean" }],
  ["BiPredicate", { methodName: "test", signature: "(A, B) -> boolean" }],
  ["IntPredicate", { methodName: "test", signature: "(int) -> boolean" }],
  ["Function", { methodName: "apply", signature: "(A) -> B" }],
  ["BiFunction", { methodName: "apply", signature: "(A, B) -> C" }],
  ["IntFunction", { methodName: "apply", signature: "(int) -> A" }],
  ["IntUnaryOperator", { methodName: "applyAsInt", signature: "(int) -> int" }],
  ["IntBinaryOperator", { methodName: "applyAsInt", signature: "(int, int) -> int" }],
]);
