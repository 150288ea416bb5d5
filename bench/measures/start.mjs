import { getEncoding } from "js-tiktoken";
import { withClient } from "../support/client.mjs";
import { interleave } from "../support/tools.mjs";

const o200k = getEncoding("o200k_base");

export const tokensOf = (tools) => o200k.encode(JSON.stringify(tools), "all").length;

/** From spawn to the arrival of the tool list, and the resident memory then. */
export function measureStart(servers, rounds) {
  return interleave(servers, rounds, ({ launch }, round) => {
    const started = performance.now();
    return withClient(launch, async (client) => {
      const { tools, arrived } = await client.request("tools/list", {});
      return {
        ms: arrived - started,
        MiB: client.residentMiB(),
        tools: tools.length,
        tokens: round ? undefined : tokensOf(tools),
      };
    });
  });
}

export function measureGeneration(servers, rounds) {
  return interleave(
    servers.filter(({ generate }) => generate),
    rounds,
    ({ generate }) => ({ seconds: generate() }),
  );
}
