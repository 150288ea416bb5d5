import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { LEVELS, RULES } from "../../src/changes/rules.ts";

it.each(LEVELS)("has its %s rules listed in the docs", (level) => {
  const rules = Object.entries(RULES).flatMap(([id, rule]) => (rule.level === level ? [`\`${id}\``] : []));
  const page = readFileSync(new URL("../../../../docs/updating.md", import.meta.url), "utf8");
  expect(page.replace(/ +/g, " ")).toContain(`| ${level} | ${rules.join(", ")} |`);
});
