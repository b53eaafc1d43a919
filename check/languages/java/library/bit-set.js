/** `BitSet`, as a list of flags. */
import { machine } from "../../interpreter/machine.js";
import { raise } from "../exceptions.js";
import { javaClass } from "./class.js";

/** @param {number} at */
function checkBit(at) {
  if (at < 0) raise("IndexOutOfBoundsException", `bitIndex < 0: ${at}`);
}

export class BitSet {
  /** @param {boolean[]} flags */
  constructor(flags = []) {
    this.flags = flags;
  }

  /** @param {number} at */
  get(at) {
    checkBit(at);
    return this.flags[at] ?? false;
  }

  /** @param {number} at */
  set(at, value = true) {
    checkBit(at);
    machine.spend(Math.max(at - this.flags.length, 0));
    while (this.flags.length < at) this.flags.push(false);
    this.flags[at] = value;
  }

  /**
   * The first place from here on that has a value, or -1.
   * @type {(from: number, value: boolean) => number}
   */
  next(from, value) {
    checkBit(from);
    machine.spend(this.flags.length);
    const at = this.flags.indexOf(value, from);
    // All the bits after the last flag are clear.
    return at < 0 && !value ? Math.max(from, this.flags.length) : at;
  }

  clone() {
    machine.spend(this.flags.length);
    return new BitSet([...this.flags]);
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
    "clone(): Object": (bits) => bits.clone(),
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
