import type { Service } from "../index.ts";

/** Logs each call's outcome and time, and nothing that the caller wrote. */
export function withCallLog(service: Service): Service {
  const { api, log } = service.runtime;
  return {
    ...service,
    async call(name, args, options) {
      const began = performance.now();
      const result = await service.call(name, args, options);
      const tool = Object.hasOwn(api.tools, name) ? name : "unknown";
      const ms = Math.round(performance.now() - began);
      log("debug", "call", { tool, caller: options.caller.id, outcome: result.outcome, ms });
      return result;
    },
  };
}
