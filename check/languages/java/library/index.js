/** The part of Java's library that exercises use. */
import { EXCEPTIONS, nonNull } from "../exceptions.js";
import { areEqual, hashOf, toText } from "../values.js";
import { BIT_SET } from "./bit-set.js";
import { javaClass } from "./class.js";
import { LIST_CLASSES } from "./lists.js";
import { MAP_CLASSES } from "./maps.js";
import { NUMBER_CLASSES } from "./numbers.js";
import { STREAM_CLASSES } from "./streams.js";
import { STRING_CLASSES } from "./strings.js";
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
  ...STRING_CLASSES,
  ...NUMBER_CLASSES,
  ...LIST_CLASSES,
  ...MAP_CLASSES,
  ...UTILITY_CLASSES,
  ...STREAM_CLASSES,
  ...SYSTEM_CLASSES,
  ...EXCEPTIONS.values(),
];

export const CLASSES = new Map(ALL.map((it) => [it.name, it]));

/** The interfaces that a lambda can stand for. `A` and `B` are the first and second type arguments, and `C` the third. */
export const FUNCTION_TYPES = new Map(
  Object.entries({
    Runnable: "() -> void",
    Supplier: "() -> A",
    Consumer: "(A) -> void",
    BiConsumer: "(A, B) -> void",
    IntConsumer: "(int) -> void",
    Predicate: "(A) -> boolean",
    BiPredicate: "(A, B) -> boolean",
    IntPredicate: "(int) -> boolean",
    Function: "(A) -> B",
    BiFunction: "(A, B) -> C",
    IntFunction: "(int) -> A",
    IntUnaryOperator: "(int) -> int",
    IntBinaryOperator: "(int, int) -> int",
    Comparator: "(A, A) -> int",
  }),
);
