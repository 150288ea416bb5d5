import { expect, it } from "vitest";
import { listDoubts } from "../../src/draft/doubts.ts";
import { parseOverlay } from "../../src/overlay/load.ts";
import { applyDecision } from "../../src/review/decide.ts";
import { Problems } from "../../src/util/problems.ts";

const HEAD = "version: 1\nname: api\nspec: api.json\noutput: .\n";

function decide(body: string, decision, lineEnd = "\n") {
  const loaded = parseOverlay((HEAD + body).replaceAll("\n", lineEnd), "api.overlay.yaml", new Problems());
  const edited = applyDecision(loaded, listDoubts(loaded.overlay)[0], decision);
  return edited.slice(HEAD.replaceAll("\n", lineEnd).length);
}

it.each([
  [
    "keep",
    "operations:\n  # Mine\n  a:\n    review: >\n      long\n      text\n    # Sure\n    danger:   read # yes\n",
    "operations:\n  # Mine\n  a:\n    # Sure\n    danger:   read # yes\n",
  ],
  ["write", "operations:\n  a: { review: why, danger: read } # x\n", "operations:\n  a: { danger: write } # x\n"],
  ["write", "operations:\n  a: { danger: read, review: why }\n", "operations:\n  a: { danger: write }\n"],
  [
    "read",
    "operations:\n  a:\n    danger: credential\n    reveal: [token]\n    review: why\n",
    "operations:\n  a:\n    danger: read\n",
  ],
  [
    "keep",
    "operations:\n  a:\n    danger: read\n    also:\n      - review: why\n        name: b\n        danger: read\n",
    "operations:\n  a:\n    danger: read\n    also:\n      - name: b\n        danger: read\n",
  ],
  [
    "skip",
    "toolsets:\n  t: T.\noperations:\n  GET /a:\n    toolset: t\n    danger: read\n    review: why\n\n  # Next\n  b: { danger: read }\n",
    "toolsets: {}\noperations:\n  GET /a:\n    skip: Left out in review.\n\n  # Next\n  b: { danger: read }\n",
  ],
  ["skip", "operations:\n  a: { danger: read, review: why }\n", "operations:\n  a: { skip: Left out in review. }\n"],
  [
    "harmless",
    "secrets:\n  - A.b\n  # Draft, to review\n  - A.key\nnotSecrets: []\nreviewSecrets:\n  A.key: why\noperations: {}\n",
    "secrets:\n  - A.b\nnotSecrets:\n  - A.key\nreviewSecrets: {}\noperations: {}\n",
  ],
])("%s changes nothing else in %j", (decision, before, after) => {
  expect(decide(before, decision)).toBe(after);
  expect(decide(before, decision, "\r\n")).toBe(after.replaceAll("\n", "\r\n"));
});

it("refuses to edit what other entries share", () => {
  const text = "operations:\n  z: &shared { danger: write, review: why }\n  a: { <<: *shared, danger: read }\n";
  expect(() => decide(text, "keep")).toThrow("cannot be edited safely");
});
