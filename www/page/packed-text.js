/**
 * A text in a link: its version, a dot, and its bytes in base64url. In version 1 the bytes are its
 * UTF-8. In version 2 they are that in the zlib format, whose checksum shows a link that was cut.
 */

/** @typedef {"tooNew" | "tooLarge" | "damaged"} Fault A link that is cut short is damaged too. */

const VERSION = 2;
/** A longer link is cut short by many of the programs that it would be sent through. */
export const MAX_LINK_CHARACTERS = 12_000;

export const isOldLink = (/** @type {string} */ packed) => packed.startsWith("1.");

/** @param {string} text */
export async function packText(text) {
  const compressed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(compressed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replace(/=+$/, "")}`;
}

/**
 * @param {string} packed
 * @param {number} maxBytes Unpacking stops here, since a forged link could unpack to gigabytes.
 * @param {(fault: Fault) => Error} errorFor Makes what it rejects with.
 */
export async function unpackText(packed, maxBytes, errorFor) {
  const [version, base64url] = packed.split(".");
  if (Number(version) > VERSION) throw errorFor("tooNew");
  let length = 0;
  const limit = new TransformStream({
    transform(chunk, controller) {
      length += chunk.length;
      if (length > maxBytes) throw new RangeError();
      controller.enqueue(chunk);
    },
  });
  try {
    const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Blob([Uint8Array.from(binary, (each) => each.charCodeAt(0))]).stream();
    const utf8 = isOldLink(packed) ? bytes : bytes.pipeThrough(new DecompressionStream("deflate"));
    const buffer = await new Response(utf8.pipeThrough(limit)).arrayBuffer();
    return new TextDecoder("utf-8", { fatal: true }).decode(buffer);
  } catch {
    throw errorFor(length > maxBytes ? "tooLarge" : "damaged");
  }
}
