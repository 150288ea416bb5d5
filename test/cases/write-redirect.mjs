// A same-origin 307 that adds a slash means the write was not done and is to be repeated there (RFC 9110 15.4.8).
import { doc, jsonBody, repro, responses, S } from "../runner/repro.mjs";

await repro({
  spec: doc({ "/bells": { post: { operationId: "addBell", requestBody: jsonBody({ tone: S }), responses } } }),
  answer: ({ url }) => (url === "/bells" ? [307, { location: "/bells/" }] : [200, {}, { saved: true }]),
  async check({ server, requests }) {
    const result = await server.call("add_bell", { tone: "low" });
    const { method, url, body } = requests.at(-1);
    if (result.isError || method !== "POST" || url !== "/bells/" || body !== '{"tone":"low"}') return result.text;
  },
});
