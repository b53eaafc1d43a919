// Makes zips for the tests of marking a class.
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";

/** `files` has each text or buffer by its path. `options` are zip.js's. */
export async function zipOf(files, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    dataDescriptor: false,
    zip64: false,
    ...options,
  });
  for (const [path, content] of Object.entries(files))
    await writer.add(path, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  return Buffer.from(await writer.close());
}

/** A copy of a zip whose first file claims to have another unpacked size. */
export function claimingSize(zip, size) {
  const copy = Buffer.from(zip);
  copy.writeUInt32LE(size, 22);
  copy.writeUInt32LE(size, copy.indexOf("PK\x01\x02", 0, "latin1") + 24);
  return copy;
}
