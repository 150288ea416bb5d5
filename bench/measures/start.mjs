import { withClient } from "../support/client.mjs";
import { tokensOf } from "../support/tokens.mjs";
import { interleave } from "../support/tools.mjs";
import { callProbe } from "./calls.mjs";

/** One whole session, after which opmint has V8's compiled code on disk. */
export function warmUp({ launch }, probe) {
  return withClient(launch, async (client) => {
    const { tools } = await client.request("tools/list", {});
    await callProbe(client, tools, probe);
    await client.end();
  });
}

/** From spawn to the arrival of the tool list, the resident memory then, and on to the result of a first call. */
export function measureStart(servers, rounds, probe) {
  return interleave(servers, rounds, ({ launch, listsOnly }, round) => {
    const started = performance.now();
    return withClient(launch, async (client) => {
      const { tools, arrived } = await client.request("tools/list", {});
      const MiB = client.residentMiB();
      const result = probe && !listsOnly ? await callProbe(client, tools, probe) : undefined;
      return {
        ms: arrived - started,
        firstCallMs: result && result.arrived - started,
        MiB,
        tools: tools.length,
        tokens: round ? undefined : tokensOf(tools),
      };
    });
  });
}

/** A peer's first round is the generation that prepared its server. */
export function measureGeneration(servers, rounds) {
  return interleave(
    servers.filter(({ generate }) => generate),
    rounds,
    ({ generate, generatedIn }, round) => ({ seconds: round === 0 && generatedIn ? generatedIn : generate() }),
  );
}
