import { expect, it } from "vitest";
import { OverlayEditor } from "../../src/overlay/edit.ts";

function edited(text: string, edit: (editor: OverlayEditor) => void) {
  const editor = new OverlayEditor(text, "overlay.yaml");
  edit(editor);
  return editor.text;
}

const ADDED = "# Draft\n  b:\n    danger: read\n";

it.each([
  ["ops:\n  a: {x: 1}   # mine\n\n# Next\nz: 1\n", `ops:\n  a: {x: 1}   # mine\n  ${ADDED}\n# Next\nz: 1\n`],
  ["ops:\n  a:\n    hint: >-\n      long\nz: 1", `ops:\n  a:\n    hint: >-\n      long\n  ${ADDED}z: 1\n`],
  ["ops: {} # none\nz: 1\n", `ops: # none\n  ${ADDED}z: 1\n`],
  ["ops:\nz: 1\n", `ops:\n  ${ADDED}z: 1\n`],
  ["ops: { a: 1, }\n", "ops: { a: 1, b: { danger: read }, }\n"],
  ["z: 1\n", `z: 1\nops:\n  ${ADDED}`],
  ["ops:\r\n    a: 1\r\n", "ops:\r\n    a: 1\r\n    # Draft\r\n    b:\r\n      danger: read\r\n"],
])("appends an entry to %j", (text, expected) => {
  expect(edited(text, (editor) => editor.append(["ops"], { b: { danger: "read" } }, () => "Draft"))).toBe(expected);
});

it.each([
  ["list:\n- a # mine\nz: 1\n", 'list:\n- a # mine\n- "*.key"\nz: 1\n'],
  ["list: [a] # mine\n", 'list: [a, "*.key"] # mine\n'],
  ["list: []\n", 'list:\n  - "*.key"\n'],
])("appends an item to %j", (text, expected) => {
  expect(edited(text, (editor) => editor.append(["list"], ["*.key"]))).toBe(expected);
});

it.each([
  ["spec: a # mine\nz: 1\n", "spec: a # mine\nsource: new\nz: 1\n"],
  ["source: 'old' # mine\nspec: a\n", "source: new # mine\nspec: a\n"],
  ["source: >-\n  old\nspec: a\n", "source: new\nspec: a\n"],
  ["source:\nspec: a\n", "source: new\nspec: a\n"],
])("sets a key in %j", (text, expected) => {
  expect(edited(text, (editor) => editor.set("source", "new", "spec"))).toBe(expected);
});
