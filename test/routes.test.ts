// The generator finds an operation's rivals and the runtime refuses them. Together they must keep every call on its route.
import fc from "fast-check";
import { expect, it } from "vitest";
import { modelOf } from "../packages/generator/test/support/models.ts";
import { expandTarget } from "../packages/runtime/src/call/request/target.ts";

const WORDS = ["a", "b", "c"];
const [VARIABLE, SPAN] = ["{}", "{+}"];

const word = fc.constantFrom(...WORDS);
const route = fc
  .array(fc.constantFrom(...WORDS, VARIABLE, SPAN), { minLength: 1, maxLength: 3 })
  .filter((segments) => segments.filter((segment) => segment === SPAN).length <= 1);
const routeTable = fc.uniqueArray(route, { minLength: 2, maxLength: 5, selector: (segments) => segments.join("/") });
const values = fc.array(fc.array(word, { minLength: 1, maxLength: 3 }), { minLength: 3, maxLength: 3 });

function describeRoute(segments, index) {
  const path = segments.map((segment, at) => segment.replace("{", `{v${at}`)).join("/");
  const parameters = segments.flatMap((segment, at) =>
    WORDS.includes(segment) ? [] : [{ name: `v${at}`, in: "path", required: true, schema: { type: "string" } }],
  );
  return [`/${path}`, { get: { operationId: `get${index}`, parameters, responses: { 200: { description: "" } } } }];
}

/** As common routers do: at the first segment that differs, fixed text beats a variable, which beats a span. */
function findWinner(table, path) {
  const toPattern = (segments) => `^/${segments.join("/").replace(SPAN, ".+").replaceAll(VARIABLE, "[^/]+")}$`;
  const rank = (segments) =>
    segments
      .map((segment) => [VARIABLE, SPAN].indexOf(segment) + 1)
      .join("")
      .padEnd(3, "3");
  const matching = table.filter((segments) => new RegExp(toPattern(segments)).test(path));
  return matching.sort((a, b) => rank(a).localeCompare(rank(b)))[0];
}

function tryToExpand(tool, segments, words) {
  const entries = segments.map((segment, at) => [`v${at}`, segment === SPAN ? words[at].join("/") : words[at][0]]);
  try {
    return expandTarget(tool.route, { path: Object.fromEntries(entries) }).path;
  } catch (error) {
    if (error.reason !== "invalid") throw error;
    return undefined;
  }
}

it("no argument takes a call to another operation", () => {
  let sent = 0;
  const property = fc.property(routeTable, fc.array(values, { minLength: 8, maxLength: 8 }), (table, attempts) => {
    const paths = Object.fromEntries(table.map(describeRoute));
    const { model } = modelOf({ openapi: "3.1.0", info: { title: "Routes", version: "1" }, paths });
    for (const [index, segments] of table.entries()) {
      const tool = model.tools.find(({ endpoint }) => endpoint.key === `get${index}`);
      for (const path of attempts.flatMap((words) => tryToExpand(tool, segments, words) ?? [])) {
        sent++;
        expect(findWinner(table, path), `${tool.route.path} sent ${path}`).toEqual(segments);
      }
    }
  });
  fc.assert(property, { seed: 14, numRuns: 200 });
  expect(sent).toBeGreaterThan(2000);
});
