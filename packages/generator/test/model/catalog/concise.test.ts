import { expect, test } from "vitest";
import { modelOf, specWith, text } from "../../support/models.ts";

function describeArgument(name, description, entry = {}) {
  const parameters = [
    { name, in: "query", description, schema: text },
    { name: "repo", in: "query", schema: text },
  ];
  const spec = specWith({ "/a": { get: { operationId: "get_issue_comment", parameters } } });
  const { tools, faults } = modelOf(spec, { operations: { get_issue_comment: { danger: "read", ...entry } } });
  expect(faults).toEqual([]);
  return tools.get("get_issue_comment").catalog.inputSchema.properties[name].description;
}

test.each([
  ["runner_id", "id of the runner"],
  ["owner", "Owner of the repo."],
  ["title", "The title of the issue"],
])("drops a description that restates %s", (name, description) => {
  expect(describeArgument(name, description)).toBeUndefined();
});

test.each([
  ["id", "id of the comment"],
  ["org", "name of the org"],
  ["owner", "owner of the fork"],
  ["page", "page (1)"],
  ["owner", "owner 必須"],
  ["after", "the comment after"],
])("keeps what adds to %s: %s", (name, description) => {
  expect(describeArgument(name, description)).toBe(description);
});

test("keeps only the text of a document's link, and all of the overlay's", () => {
  const description = "See [the zones](https://example.com/zones#all).";
  expect(describeArgument("zone", description)).toBe("See the zones.");
  expect(describeArgument("zone", "", { arguments: { zone: { description } } })).toBe(description);
});
