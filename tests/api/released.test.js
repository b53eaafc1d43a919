import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "../../dist/index.js";
import { releases } from "../published.js";
import { observeApi } from "../released/api.js";

const seen = await observeApi(api);

for (const [commit, record] of releases) {
  test(`events, step numbers, counts, notations and kinds of refusal are those of ${commit}`, () => {
    for (const [call, outcome] of Object.entries(record.api)) {
      assert.deepEqual({ [call]: seen[call] }, { [call]: outcome });
    }
  });
}
