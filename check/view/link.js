/**
 * A text in a link: its version, a dot, and its bytes in base64url. In version 1 the bytes are its
 * UTF-8. In version 2 they are that in the zlib format, whose checksum shows a link that was cut.
 */
import { translate } from "./strings.js";

const VERSION = 2;
/** A longer link is cut short by many of the programs that it would be sent through. */
const MAX_CHARACTERS = 12_000;
/** A forged link could unpack to gigabytes. */
const MAX_BYTES = 2 ** 20;

export const isOldLink = (/** @type {string} */ packed) => packed.startsWith("1.");

/** @param {string} text */
export async function packText(text) {
  if (text.length > MAX_CHARACTERS) throw new RangeError(translate("error.linkTooLong"));
  const compressed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(compressed).arrayBuffer());
  const base64 = btoa(String.fromCharCode(...bytes));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replace(/=+$/, "")}`;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
function inflate(bytes) {
  let length = 0;
  const limit = new TransformStream({
    transform(chunk, controller) {
      length += chunk.length;
      if (length > MAX_BYTES) throw new RangeError();
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream.pipeThrough(limit)).arrayBuffer();
}

/** @param {string} packed */
export async function unpackText(packed) {
  const [version, base64url] = packed.split(".");
  if (Number(version) > VERSION) throw new RangeError(translate("notice.linkTooNew"));
  try {
    const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const utf8 = isOldLink(packed) ? bytes : await inflate(bytes);
    return new TextDecoder("utf-8", { fatal: true }).decode(utf8);
  } catch {
    throw new RangeError(translate("notice.linkCut"));
  }
}
