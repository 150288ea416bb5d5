import { expect, it } from "vitest";
import { renderAnnotations, renderMarkdown, renderText } from "../../src/changes/render.ts";
import type { Report } from "../../src/changes/report.ts";
import { createChange } from "../../src/changes/rules.ts";

const report: Report = {
  ok: false,
  overlay: "/shop/a,b.overlay.yaml",
  summary: "1 problem found.",
  step: "major",
  changes: [
    createChange("description-changed", "list_pets"),
    createChange("operation-unlisted", "`<b>@all\u001b[2J", "GET /a\n::error::b"),
    createChange("argument-narrowed", "add_pet", "maximum 9 to 5", "age"),
  ],
  files: { missing: [], changed: [], orphaned: [] },
  problems: [
    { file: "/shop/a,b.overlay.yaml", line: 3, place: "operations", message: "100% new", fix: "```\n::add-mask::a" },
  ],
  warnings: [{ message: "Sloppy", subjects: ["a", "b", "c", "d", "e"] }],
};

it("lists the most serious changes first, as text that steers no terminal or CI log", () => {
  expect(renderText(report)).toMatchInlineSnapshot(`
    "Breaking (1)
      add_pet: argument narrowed: age (maximum 9 to 5)
    Additive (1)
      \`<b>@all [2J: new operation, not exposed until the overlay lists it (GET /a ::error::b)
    Cosmetic (1)
      list_pets: description changed
    Semver step: major
    warning: Sloppy: a, b, c and 2 more
    /shop/a,b.overlay.yaml:3: operations: 100% new
      \`\`\`
      : :add-mask::a
    1 problem found."
  `);
});

it("keeps a document's text as text in Markdown", () => {
  expect(renderMarkdown(report)).toMatchInlineSnapshot(`
    "## \`/shop/a,b.overlay.yaml\`

    Semver step: **major**

    ### Breaking (1)

    - \`add_pet\`: argument narrowed: \`age (maximum 9 to 5)\`

    ### Additive (1)

    - \\\`\\<b\\>@all \\[2J: new operation, not exposed until the overlay lists it: \`GET /a ::error::b\`

    ### Cosmetic (1)

    - \`list_pets\`: description changed

    ### To fix

    \`\`\`\`text
    warning: Sloppy: a, b, c and 2 more
    /shop/a,b.overlay.yaml:3: operations: 100% new
      \`\`\`
      : :add-mask::a
    \`\`\`\`

    1 problem found.
    "
  `);
});

it("gives one line to a change that many tools share", () => {
  const changes = [..."abcdefghijklmn"].map((name) => createChange("credential-removed", name, "key"));
  expect(renderText({ ...report, changes })).toContain(
    "Breaking (14)\n  a, b, c, d, e, f, g, h, i, j, k, l and 2 more: credential no longer accepted (key)\nSemver",
  );
});

it("annotates problems and changes, one line each", () => {
  expect(renderAnnotations(report, "/shop")).toMatchInlineSnapshot(`
    "::error file=a%2Cb.overlay.yaml,line=3,title=operations::100%25 new%0A\`\`\`%0A: :add-mask::a
    ::notice file=a%2Cb.overlay.yaml,title=Additive change::\`<b>@all [2J: new operation, not exposed until the overlay lists it (GET /a ::error::b)
    ::warning file=a%2Cb.overlay.yaml,title=Breaking change::add_pet: argument narrowed: age (maximum 9 to 5)"
  `);
});
