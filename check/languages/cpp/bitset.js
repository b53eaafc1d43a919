/** `std::bitset`, which is a list of booleans here. */
import { checkedIndex } from "../c/memory.js";
import { machine } from "../interpreter/machine.js";

/** @import { LibraryClass } from "../interpreter/model.js" */

/** @type {(bits: boolean[], at: number, value: boolean) => void} */
function setBit(bits, at, value) {
  bits[checkedIndex(at, bits.length)] = value;
}

/** Counts the work of going through all the bits. @param {boolean[]} bits */
function scannedBits(bits) {
  machine.spend(bits.length);
  return bits;
}

/** @type {LibraryClass} */
export const BITSET = {
  name: "bitset",
  typeParameters: ["T"],
  isIndexed: true,
  isCells: true,
  methods: {
    "size(): size_t": (bits) => bits.length,
    "set(count): void": (bits, at) => setBit(bits, at, true),
    "set(count, bool): void": setBit,
    "reset(count): void": (bits, at) => setBit(bits, at, false),
    "flip(count): void": (bits, at) => setBit(bits, at, !bits[at]),
    "set(): void": (bits) => scannedBits(bits).fill(true),
    "reset(): void": (bits) => scannedBits(bits).fill(false),
    "test(count): bool": (bits, at) => bits[checkedIndex(at, bits.length)],
    "count(): size_t": (bits) => scannedBits(bits).filter(Boolean).length,
    "any(): bool": (bits) => scannedBits(bits).includes(true),
    "none(): bool": (bits) => !scannedBits(bits).includes(true),
    "all(): bool": (bits) => !scannedBits(bits).includes(false),
  },
};
