import { expect, it } from "vitest";
import { guessToolset } from "../../src/draft/toolset.ts";

const exposed = [
  ["/message", "message", "notify"],
  ["/message", "message", "messages"],
  ["/message/{id}", "message", "messages"],
  ["/application/{id}/message", "message", "messages"],
  ["/application/{id}", "application", "applications"],
  ["/user/{id}", "user", "users"],
  ["/user", "user", "users"],
  ["/current/user", "user", "info"],
  ["/ping", undefined, undefined],
].map(([path, tag, toolset]) => ({ operation: { path, tags: tag ? [tag] : [] }, tools: [{ entry: { toolset } }] }));

it.each([
  ["/message/count", ["message"], "messages"],
  ["/current/user/avatar", ["user"], "info"],
  ["/profile", ["user"], "users"],
  ["/application/{id}/message/count", ["message"], "messages"],
  ["/application/{id}/security", ["application"], "applications"],
  ["/user/{id}/badge", [], "users"],
  ["/ping/deep", [], undefined],
  ["/api/v1/webhook", ["Web hooks"], "web_hooks"],
  ["/api/v1/webhook", [], "webhook"],
])("%s with the tags %j joins %s", (path, tags, toolset) => {
  expect(guessToolset({ path, tags }, exposed)).toBe(toolset);
});
