import { get } from "node:http";
import { text } from "node:stream/consumers";
import { withClient } from "../support/client.mjs";
import { PROBES } from "../support/documents.mjs";
import { interleave, median } from "../support/tools.mjs";

const WARM_UP = 500;
const CALLS = 1000;
/** A slow contender makes fewer calls. */
const SERIES_MS = 4000;
const CALLS_IN_SCRIPT = 100;

export const setReplySize = (url, entries) =>
  fetch(`${url}/size`, { method: "POST", body: String(entries) }).then((reply) => reply.json());

async function msOf(call) {
  const started = performance.now();
  await call();
  return performance.now() - started;
}

async function timeCalls(call, count) {
  const deadline = performance.now() + SERIES_MS;
  const times = [];
  while (times.length < count && performance.now() < deadline) times.push(await msOf(call));
  return times;
}

async function medianMs(call, warmUp = WARM_UP, count = CALLS) {
  await timeCalls(call, warmUp);
  return median(await timeCalls(call, count));
}

function nameOf(tools, probe) {
  const tool = tools.find(({ name }) => probe.tool.test(name));
  if (!tool) throw new Error(`no tool matches ${probe.tool}`);
  return tool.name;
}

/** A contender that answers quickly with an error has not made the call. */
export async function callProbe(client, tools, probe) {
  const result = await client.callTool(nameOf(tools, probe), {});
  const shown = result.content[0].text;
  if (result.isError || !shown.includes(probe.shows)) throw new Error(shown);
  return result;
}

async function callerOf(client, { isChecked = true } = {}) {
  const { tools } = await client.request("tools/list", {});
  if (isChecked) await callProbe(client, tools, PROBES.Gotify);
  const name = nameOf(tools, PROBES.Gotify);
  return () => client.callTool(name, {});
}

/** The time of a call for ten applications, less that of the same request made directly. */
export async function measureCalls(servers, url, rounds) {
  await setReplySize(url, 10);
  const direct = () => new Promise((resolve) => get(`${url}/application`, resolve)).then(text);
  return interleave(servers, rounds, ({ launch }) =>
    withClient(launch, async (client) => {
      const ms = await medianMs(await callerOf(client));
      return { addedMs: ms - (await medianMs(direct)) };
    }),
  );
}

/** A hundred calls, one after another, made by a script and by the client, on the same warm Gotify server. */
export async function measureScript(server, url, rounds) {
  await setReplySize(url, 10);
  const code = `let count = 0;
for (let i = 0; i < ${CALLS_IN_SCRIPT}; i++) count += (await api.list_applications()).length;
return count;`;
  return withClient(server.launch, async (client) => {
    const call = await callerOf(client);
    const script = async () => {
      const [{ text: shown }] = (await client.callTool("run_read_script", { code })).content;
      if (shown !== String(CALLS_IN_SCRIPT * 10)) throw new Error(shown);
    };
    const direct = async () => {
      for (let index = 0; index < CALLS_IN_SCRIPT; index++) await call();
    };
    const ways = Object.entries({ script, direct }).map(([name, run]) => ({ name, run }));
    const measure = async ({ run }) => ({ ms: await msOf(run) });
    await interleave(ways, WARM_UP / CALLS_IN_SCRIPT, measure);
    return interleave(ways, rounds, measure);
  });
}

/** Time and peak memory for one reply size. `isWhole` insists that the contender could read it. */
export async function measureReply(servers, url, entries, { rounds, isWhole = false }) {
  await setReplySize(url, entries);
  return interleave(servers, rounds, ({ launch }) =>
    withClient(launch, async (client) => {
      const call = await callerOf(client, { isChecked: isWhole });
      return { ms: await medianMs(call, 0, isWhole ? 5 : 1), peakMiB: client.peakMiB() };
    }),
  );
}
