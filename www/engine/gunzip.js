/**
 * Decodes gzipped data in base64. Large files are carried inside scripts in this form, since a
 * page that is opened from disk may load nothing but scripts.
 * @param {string} base64
 */
export async function gunzip(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = /** @type {ReadableStream} */ (new Response(bytes).body);
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
