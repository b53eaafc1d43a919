// Text files in the code pages that editors on Windows save.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../../tools/build.js";

const { decodeText } = await importSource("www/engine/decoder.js");

const programWith = (text) => `for row in board:\n    print("${text}")\n`;

for (const [codePage, tags, bytes, text] of [
  ["Windows-1252", ["en", "es-419"], "tama\xf1o", "tamaño"],
  ["Windows-1252", ["en", "es-419"], "\xb7 \xd7 \xb7 \xb7", "· × · ·"],
  ["GBK", ["en", "es", "zh"], "\xce\xde\xbd\xe2", "无解"],
  ["GBK", ["zh", "zh-CN"], "\xbd\xe2", "解"],
  ["Windows-1251", ["en"], "\xed\xe5\xf2 \xf0\xe5\xf8\xe5\xed\xe8\xff", "нет решения"],
]) {
  test(`"${text}" in ${codePage} is read for a reader of ${tags.join(", ")}`, async () => {
    const file = Buffer.from(programWith(bytes), "latin1");
    for (const tag of tags) assert.equal(await decodeText(file, tag), programWith(text));
  });
}
