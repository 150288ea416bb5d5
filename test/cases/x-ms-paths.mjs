// Operations under x-ms-paths are operations too.
import { repro, responses } from "../runner/repro.mjs";

await repro({
  spec: {
    swagger: "2.0",
    info: { title: "Case API", version: "1.0.0" },
    host: "example.test",
    schemes: ["https"],
    paths: { "/bins": { get: { operationId: "listBins", responses } } },
    "x-ms-paths": {
      "/bins?view=usage": {
        get: {
          operationId: "getBinUsage",
          parameters: [{ name: "view", in: "query", required: true, type: "string", enum: ["usage", "quota"] }],
          responses,
        },
      },
    },
  },
  async check({ server, requests }) {
    const result = await server.call("get_bin_usage", { view: "usage" });
    if (result.isError || requests[0].url !== "/bins?view=usage")
      return `${result.text} Tools: ${(await server.listTools()).map(({ name }) => name)}`;
  },
});
