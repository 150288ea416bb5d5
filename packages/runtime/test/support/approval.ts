import { expect, vi } from "vitest";
import { startUpstream } from "./upstream.ts";

export const APPS = { extensions: { "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] } } };

/** Stands where a push service would. `next()` gives each notification in turn, once it has come. */
export async function startInbox(answer) {
  const { url, requests } = await startUpstream(answer);
  let read = 0;
  return {
    url,
    requests,
    async next() {
      await vi.waitFor(() => expect(requests.length).toBeGreaterThan(read), { timeout: 30_000 });
      return JSON.parse(requests[read++].text);
    },
  };
}

export function postAnswer(link, approve) {
  return fetch(link, { method: "POST", body: new URLSearchParams({ approve }) });
}
