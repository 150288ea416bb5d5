import { expect, test } from "vitest";
import { describeCuts, shorten } from "../../src/custom/messages/message.ts";

test("only a message that was cut comes with the call that gives it whole", () => {
  const fitting = shorten({ id: 6, message: "m".repeat(4096) });
  const cut = shorten({ id: 7, message: "m".repeat(4097) });
  expect(describeCuts([fitting])).toBeUndefined();
  expect(describeCuts([fitting, cut])).toMatch(/: get_message \{"id":7}$/);
});
