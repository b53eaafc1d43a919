/** `BitSet`, as a list of flags. */
import { machine } from "../../interpreter/machine.js";
import { raise } from "../exceptions.js";
import { javaClass } from "./class.js";

export class BitSet {
  /** @param {boolean[]} flags */
  constructor(flags = []) {
    this.flags = flags;
  }

  /** @param {number} at */
  get(at) {
    return at < 0 ? raise("IndexOutOfBoundsException", `bitIndex < 0: ${at}`) : !!this.flags[at];
  }

  /** @param {number} at */
  set(at, value = true) {
    this.get(at);
    machine.spend(Math.max(at - this.flags.length, 0));
    while (this.flags.length < at) this.flags.push(false);
    this.flags[at] = value;
  }

  /** The first place from here on that has a value, or -1. @type {(from: number, value: boolean) => number} */
  next(from, value) {
    this.get(from);
    const at = this.flags.indexOf(value, from);
    return at < 0 && !value ? Math.max(from, this.flags.length) : at;
  }

  members() {
    machine.spend(this.flags.length);
    return this.flags.flatMap((flag, at) => (flag ? at : []));
  }

  toText() {
    return `{${this.members().join(", ")}}`;
  }

  /** @param {unknown} other */
  equals(other) {
    return other instanceof BitSet && other.toText() === this.toText();
  }
}

export const BIT_SET = javaClass("util.BitSet", {
  methods: {
    "new(): void": () => new BitSet(),
    "new(int): void": () => new BitSet(),
    "clone(): Object": (bits) => new BitSet(bits.flags.slice(0, machine.spend(bits.flags.length))),
    "get(int): boolean": (bits, at) => bits.get(at),
    "set(int): void": (bits, at) => bits.set(at),
    "set(int, boolean): void": (bits, at, value) => bits.set(at, value),
    "clear(int): void": (bits, at) => bits.set(at, false),
    "clear(): void": (bits) => bits.flags.splice(0),
    "flip(int): void": (bits, at) => bits.set(at, !bits.get(at)),
    "cardinality(): int": (bits) => bits.members().length,
    "isEmpty(): boolean": (bits) => bits.members().length === 0,
    "nextSetBit(int): int": (bits, from) => bits.next(from, true),
    "nextClearBit(int): int": (bits, from) => bits.next(from, false),
  },
});
