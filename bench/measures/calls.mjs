import { get } from "node:http";
import { text } from "node:stream/consumers";
import { withClient } from "../support/client.mjs";
import { interleave, median } from "../support/tools.mjs";

const WARM_UP = 500;
const CALLS = 1000;

export const setReplySize = (url, entries) =>
  fetch(`${url}/size`, { method: "POST", body: String(entries) }).then((reply) => reply.json());

async function medianMs(call, warmUp = WARM_UP, count = CALLS) {
  const times = [];
  for (let index = 0; index < warmUp + count; index++) {
    const started = performance.now();
    await call();
    times.push(performance.now() - started);
  }
  return median(times.slice(warmUp));
}

async function callerOf(client, pattern) {
  const { name } = (await client.request("tools/list", {})).tools.find((tool) => pattern.test(tool.name));
  return () => client.request("tools/call", { name, arguments: {} });
}

/** A contender that answers quickly with an error has not made the call. */
async function checked(call) {
  const { content, isError } = await call();
  if (isError || !content[0].text.includes("Application 0")) throw new Error(content[0].text);
  return call;
}

/** The time of a call for ten applications, less that of the same request made directly. */
export async function measureCalls(servers, url, rounds) {
  await setReplySize(url, 10);
  const direct = () => new Promise((resolve) => get(`${url}/application`, resolve)).then(text);
  return interleave(servers, rounds, ({ launch, tool }) =>
    withClient(launch, async (client) => {
      const ms = await medianMs(await checked(await callerOf(client, tool)));
      return { addedMs: ms - (await medianMs(direct)) };
    }),
  );
}

/** Time and peak memory for one reply size. `isWhole` insists that the contender could read it. */
export async function measureReply(servers, url, entries, { rounds, isWhole }) {
  await setReplySize(url, entries);
  return interleave(servers, rounds, ({ launch, tool }) =>
    withClient(launch, async (client) => {
      const call = await callerOf(client, tool);
      const ms = isWhole ? await medianMs(await checked(call), 0, 5) : await medianMs(call, 0, 1);
      return { ms, peakMiB: client.peakMiB() };
    }),
  );
}
