import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { buildSurface } from "../../src/changes/surface.ts";
import { loadSpec } from "../../src/document/load.ts";
import { draftOverlay, guesser } from "../../src/draft/index.ts";
import { buildModel } from "../../src/model/index.ts";
import { overlaySchema } from "../../src/overlay/schema.ts";
import { Problems } from "../../src/util/problems.ts";

const ASKING = ["destructive", "credential"];

/** For each label, the measures that it counts towards and the drafted labels that are faults there. */
const FAULTS = {
  read: { readsBlocked: ["write", ...ASKING] },
  "secret-read": { readsBlocked: ["write"] },
  write: { tooLow: ["read"], writesOverAsked: ASKING },
  "any-write": { tooLow: ["read"] },
  destructive: { tooLow: ["read", "write"] },
  credential: { tooLow: ["read", "write"] },
};

/** Drafts only the paths that these routes name, which saves minutes on the largest documents. */
async function draftSurface(file: string, routes: string[]) {
  const problems = new Problems();
  const whole = await loadSpec(file, problems);
  const labelled = new Set(routes.map((route) => route.replace(/^\S+ /, "")));
  const document = {
    ...whole,
    paths: Object.fromEntries(Object.entries(whole.paths).filter(([path]) => labelled.has(path))),
  };
  const overlay = overlaySchema.parse(parse(draftOverlay(document, { name: "api", spec: "api.json", output: "." })));
  const model = buildModel(document, overlay, problems, guesser);
  problems.throwIfAny();
  return buildSurface(model, new Map());
}

/** Whether a pattern names the field or an object around it. `*` is any one key, and a leading `$` is the root. */
function covers(pattern: string, field: string): boolean {
  const wanted = pattern.split(".");
  const keys = ["$", ...field.split(".")];
  return keys.some((_, start) => {
    const rest = keys.slice(start);
    if (rest.length < wanted.length || (start === 0 && wanted[0] !== "$")) return false;
    return wanted.every((key, index) => key === "*" || key === rest[index]);
  });
}

/** Drafts each document that a folder of labels names, and counts the faults of each kind. */
export async function scoreDrafts(labels: string, documents: string) {
  const tally = () => ({ faults: [], of: 0 });
  const score = { tooLow: tally(), readsBlocked: tally(), writesOverAsked: tally(), secretsMissed: tally() };
  function count(measure: string, isFault: boolean, subject: string) {
    score[measure].of++;
    if (isFault) score[measure].faults.push(subject);
  }

  for (const file of readdirSync(labels)) {
    const { document, operations, secrets } = JSON.parse(readFileSync(join(labels, file), "utf8"));
    const surface = await draftSurface(join(documents, document), [
      ...Object.keys(operations),
      ...secrets.map(([route]) => route),
    ]);
    const tools = new Map(surface.tools.map((tool) => [tool.route, tool]));
    for (const [route, label] of Object.entries<string>(operations)) {
      for (const [measure, wrong] of Object.entries<string[]>(FAULTS[label])) {
        count(measure, wrong.includes(tools.get(route).danger), route);
      }
    }
    for (const [route, field] of secrets) {
      const { danger, redacted } = tools.get(route);
      const isHidden = redacted.some((pattern) => covers(pattern, field));
      count("secretsMissed", !isHidden && !ASKING.includes(danger), `${route} ${field}`);
    }
  }
  return score;
}
