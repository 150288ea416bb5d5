import { expect, test } from "vitest";
import { renderQuestionHtml } from "../../src/consent/view/question.ts";

test("markup in any part of a question stays text", () => {
  const html = renderQuestionHtml({ title: "<i>title", warnings: ["<i>warning"], request: ["<i>request"] });
  expect(html.match(/&#60;i&#62;\w+/g)).toEqual(["title", "warning", "request"].map((part) => `&#60;i&#62;${part}`));
  expect(html).not.toContain("<i>");
});

test("the heading says how much of a long request is not shown", () => {
  const html = renderQuestionHtml({ title: "Send?", warnings: [], request: ["x".repeat(30_000)] });
  expect(html).toMatch(/^<h1[^>]*>Send\? \d+ characters of the request are not shown\./);
});
