// How the page writes its address.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fragment } from "../../www/page/address.js";

test("a packed text comes last, whatever is added after it", () => {
  assert.equal(
    fragment({ lesson: "link", data: "2.abc", theme: "dark", lang: "es" }),
    "#lesson=link&theme=dark&lang=es&data=2.abc",
  );
  assert.equal(
    fragment({ view: "check", draft: "2.abc", lang: "zh" }),
    "#view=check&lang=zh&draft=2.abc",
  );
});
