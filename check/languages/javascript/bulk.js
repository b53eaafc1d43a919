/**
 * Built-in operations such as `fill` run no statement of the program, so they are counted here.
 * They count as work, and also as memory, since a worker has no memory limit of its own.
 */

/** An engine goes through about this many items in the time of one statement. */
const ITEMS_PER_WORK = 4;
const SCANS = ["shift", "unshift", "splice", "includes", "indexOf", "join"];

/** @param {import("../recorder.js").Recorder} recorder */
export function countBulkOperations(recorder) {
  /** @type {(owner: any, name: string, itemsOf: (self: any, values: any[]) => unknown) => void} */
  function count(owner, name, itemsOf) {
    owner[name] = new Proxy(owner[name], {
      apply(method, self, values) {
        recorder.spend(itemsOf(self, values));
        return Reflect.apply(method, self, values);
      },
      construct(kind, values, subclass) {
        recorder.spend(itemsOf(null, values));
        return Reflect.construct(kind, values, subclass);
      },
    });
  }
  for (const name of ["fill", "concat", "slice", "keys"])
    count(Array.prototype, name, (self) => self);
  count(Array, "from", (_, [items]) => items);
  count(String.prototype, "repeat", (self, [times]) => ({ length: self.length * times }));
  for (const name of SCANS) {
    const method = /** @type {any} */ (Array.prototype)[name];
    /** @type {any} */ (Array.prototype)[name] = function (/** @type {unknown[]} */ ...values) {
      if (this.length > 100) recorder.charge(this.length / ITEMS_PER_WORK);
      return method.apply(this, values);
    };
  }
  const isBuffer = (/** @type {string} */ name) => /\d(Clamped)?Array$|^ArrayBuffer$/.test(name);
  for (const name of Object.getOwnPropertyNames(globalThis).filter(isBuffer))
    count(globalThis, name, (_, [length]) => (typeof length === "number" ? { length } : length));
}
