/**
 * Describes a class of Java's library. In a signature, `text` is a `String` that the function takes
 * or gives as JavaScript's own.
 */

/** @import { LibraryClass } from "../../interpreter/model.js" */

/**
 * `declaration` is such as `util.Map<K, V>`.
 * @type {(declaration: string, more?: Partial<LibraryClass>) => LibraryClass}
 */
export function javaClass(declaration, more = {}) {
  const [, inPackage, name, list = ""] = /^(.+)\.(\w+)(?:<(.*)>)?$/.exec(declaration) ?? [];
  return {
    name,
    package: `java.${inPackage}`,
    typeParameters: list.match(/\w/g) ?? [],
    methods: {},
    ...more,
  };
}
