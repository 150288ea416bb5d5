// A package straight from `init` and `build` refuses a call that lacks a required argument, and sends nothing.
import { doc, repro, responses, S } from "../runner/repro.mjs";

const parameters = [{ name: "shelf", in: "query", required: true, schema: S }];

await repro({
  spec: doc({ "/jars": { get: { operationId: "listJars", parameters, responses } } }),
  async check({ server, requests }) {
    const result = await server.call("list_jars");
    if (!result.isError || !result.text.includes("shelf") || requests.length > 0) return `not refused: ${result.text}`;
  },
});
