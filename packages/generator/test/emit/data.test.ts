import { expect, test } from "vitest";
import { DataWriter } from "../../src/emit/data.ts";

const write = (source) => new DataWriter().writeMembers({ secretText: [source] }, []).join();

test("a secret pattern that could backtrack is handed to RE2", () => {
  expect(write("(?:a+)+=(\\d+)")).toContain("await searchInLinearTime(");
});

test.each(["key=(\\w+)", "(a+)+\\1", "(?<!x)(a+)+b", "^(a+)+b"])("%s stays as written", (source) => {
  expect(write(source)).toBe(`secretText: [${JSON.stringify(source)}]`);
});
