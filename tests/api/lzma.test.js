import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unlzma } from "../../www/engine/lzma.js";
import { rejoin, split } from "../../www/engine/streams.js";

test("what is packed reads back the same: nothing, runs, noise, text and wasm", () => {
  const noise = createHash("shake256", { outputLength: 70_000 }).update("1850").digest();
  const files = ["docs/api.md", "build/page/nqueens_bg.wasm"].map((path) => readFileSync(path));
  for (const input of [
    Buffer.alloc(0),
    Buffer.alloc(5000, 255),
    Buffer.alloc(7, 0x20),
    Buffer.concat([noise, noise]),
    ...files,
  ]) {
    const packed = execFileSync("cargo", ["run", "-q", "-p", "bindgen", "--bin", "pack"], {
      input: split(input),
      encoding: "base64",
    });
    assert.ok(input.equals(Buffer.from(rejoin(unlzma(packed)))));
  }
});
