import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadSpec } from "../../generator/src/document/load.ts";
import { guesser } from "../../generator/src/draft/index.ts";
import { emit } from "../../generator/src/emit/index.ts";
import { buildModel } from "../../generator/src/model/index.ts";
import { loadOverlay } from "../../generator/src/overlay/load.ts";
import { Problems } from "../../generator/src/util/problems.ts";
import { isPulled, OVERLAY } from "./support/document.ts";

const shared = process.env.OPMINT_SHARED;
if (!shared) console.warn("Skipping the comparison with Gotify's own documents: set OPMINT_SHARED.");

/** Runs the overlay over one of Gotify's own documents, or over ours. */
async function load(file?: string) {
  const problems = new Problems();
  const { overlay, specFile } = await loadOverlay(OVERLAY, problems);
  const location = file ? join(shared, "gotify", file) : specFile;
  const document = await loadSpec(location, problems, { repairs: overlay.repairs });
  const model = buildModel(document, overlay, problems, guesser);
  problems.throwIfAny();
  return { document, model };
}

const PROSE = ["description", "summary", "title", "examples"];

/** A schema's property of the same name is an object, and stays. */
function withoutProse(value) {
  const isProse = (key, member) => PROSE.includes(key) && (typeof member === "string" || Array.isArray(member));
  return JSON.parse(JSON.stringify(value, (key, member) => (isProse(key, member) ? undefined : member)));
}

describe.skipIf(!shared || isPulled)("Gotify's own documents", () => {
  test("3.1.1 has the same routes, schemas and security schemes", async () => {
    const [ours, theirs] = await Promise.all([load(), load("reconstructed-3.1.1.json")]);
    const shapeOf = ({ document: { paths, components, security } }) => ({
      components,
      operations: Object.entries(paths).flatMap(([path, item]) =>
        Object.entries(item).map(([method, operation]) => ({
          path,
          method,
          ...operation,
          // Swagger has no default for security here, and gives errors the media type of the success.
          security: operation.security ?? security ?? [],
          responses: Object.entries(operation.responses).map(([status, reply]) =>
            status < "400" ? { status, reply } : status,
          ),
        })),
      ),
    });
    expect(shapeOf(ours).operations).toHaveLength(42);
    expect(withoutProse(shapeOf(ours))).toEqual(withoutProse(shapeOf(theirs)));
  });

  test.each(["reconstructed-3.1.1.json", "upstream-3.0.0.json"])("%s gives the same tools", async (file) => {
    const [ours, theirs] = await Promise.all([load(), load(file)].map(async (loading) => emit((await loading).model)));
    const toolsOf = (files) =>
      JSON.parse(files.get("src/generated/catalog.json")).map(({ inputSchema, ...tool }) => ({
        ...tool,
        inputSchema: withoutProse(inputSchema),
      }));
    expect(toolsOf(theirs)).toEqual(toolsOf(ours));

    const codeOf = (files) => [...files].filter(([path]) => /operations\/|tools\/|index|schemas/.test(path));
    expect(codeOf(ours).length).toBeGreaterThan(41);
    expect(codeOf(theirs)).toEqual(codeOf(ours));
  });
});
