import { Failure } from "../../contract/failure.ts";
import { getVariableName } from "../../settings/variables.ts";
import type { Scope } from "../scope.ts";

/** Counts one upstream request, or refuses it with the wait. */
export async function spendRate({ runtime: { api, settings, store }, caller, supervisor }: Scope): Promise<void> {
  if (supervisor) return supervisor.meter();
  if (!settings.PER_MINUTE) return;
  const waitMs = await store.takeRate(caller.id, settings.PER_MINUTE);
  if (!waitMs) return;
  const limit = `This server sends at most ${settings.PER_MINUTE} requests a minute (${getVariableName(api, "PER_MINUTE")})`;
  throw new Failure("rate-limit", `${limit}, so this one was not sent. Try again in ${Math.ceil(waitMs / 1000)} s.`);
}
