import { describe, expect, test } from "vitest";
import { decline, SDKS } from "../../../../../test/support/clients.ts";
import { NTFY, newTopic, open, useNtfy } from "../../support/ntfy.ts";

describe.skipIf(!NTFY)("against ntfy", () => {
  const ntfy = useNtfy();

  test.each(SDKS)("a question names a notification's latest version, or else its id (SDK %s)", async (sdk) => {
    const topic = newTopic();
    await ntfy.publish({ topic, sequence_id: "backup", title: "Backup running" });
    await ntfy.publish({ topic, sequence_id: "backup", title: "Backup done" });
    const server = await open(sdk, { NTFY_BASE_URL: ntfy.url }, { elicit: decline });
    for (const sequence_id of ["backup", "expired"]) {
      await server.call("ntfy_manage_message", { topic, operation: "delete", sequence_id, confirm: true });
    }
    const on = `on ntfy (${new URL(ntfy.url).host})?`;
    expect(server.questions.map((question) => question.split("\n")[0])).toEqual([
      `Delete the notification "Backup done" ${on}`,
      `Delete the notification "expired" ${on}`,
    ]);
  });
});
