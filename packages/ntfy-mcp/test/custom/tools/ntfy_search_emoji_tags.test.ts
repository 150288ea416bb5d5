import { describe, expect, test } from "vitest";
import { freePort } from "../../../../../test/support/programs.ts";
import { open, useServer } from "../../support/ntfy.ts";

const TOOL = "ntfy_search_emoji_tags";
const NTFY_BASE_URL = `http://127.0.0.1:${await freePort()}`;

describe("searching", () => {
  const server = useServer("2.x", () => ({ NTFY_BASE_URL }));
  const search = async (args: Record<string, unknown>) => (await server().call(TOOL, args)).json();

  test.each(["thumbsup", " Thumbs Up ", ":+1:", "👍"])("%j finds a tag with its aliases", async (query) => {
    expect((await search({ query })).matches).toEqual([{ tag: "+1", emoji: "👍", aliases: ["thumbsup"] }]);
  });

  test("part of a name matches, and the whole name comes first", async () => {
    const tags = (await search({ query: "heart", limit: 200 })).matches.map(({ tag }) => tag);
    expect(tags[0]).toBe("heart");
    expect(tags).toContain("broken_heart");
    expect(await search({ query: "zzzz" })).toMatchObject({ totalCount: 0, matches: [] });
  });

  test.each([
    ["success", "white_check_mark"],
    ["Error", "x"],
    ["reminder", "alarm_clock"],
    ["party popper", "tada"],
  ])("%s finds %s first", async (query, tag) => {
    expect((await search({ query })).matches[0].tag).toBe(tag);
  });

  test("25 are listed by default, with the way on", async () => {
    const page = await search({});
    expect(page).toMatchObject({ totalCount: 1812, truncated: true, notice: expect.stringContaining("offset 25") });
    expect(page.matches).toHaveLength(25);
  });
});

test("the offsets that it names reach all 1,855 of ntfy's names, also in small results", async () => {
  const server = await open("1.x", { NTFY_BASE_URL, NTFY_MAX_RESULT_BYTES: "5000" });
  const names: string[] = [];
  for (let offset: string | undefined = "0"; offset; ) {
    const { matches, notice } = (await server.call(TOOL, { limit: 200, offset: +offset })).json();
    names.push(...matches.flatMap(({ tag, aliases = [] }) => [tag, ...aliases]));
    offset = notice?.match(/offset (\d+)/)[1];
  }
  expect([names.length, new Set(names).size]).toEqual([1855, 1855]);
});

test("a setting removes the tool", async () => {
  const server = await open("2.x", { NTFY_BASE_URL, NTFY_ENABLE_EMOJI_TAGS: " False " });
  expect((await server.tools()).map(({ name }) => name)).not.toContain(TOOL);
  expect((await server.call(TOOL)).isError).toBe(true);
});
