import { REDACTED, type Redactor } from "../../call/redactor.ts";
import { BUILT_IN_ARGUMENTS } from "../../contract/catalog.ts";
import type { CustomTool } from "../../contract/extension.ts";
import type { Operation, Place } from "../../contract/operation.ts";
import { isError } from "../../present/result.ts";
import { isObject, type JsonObject, parseJson, toJson } from "../../util/json.ts";
import { mapScalars, own, valueAt, withValueAt } from "../../util/paths.ts";
import { cutText } from "../../util/text.ts";
import type { Service } from "../index.ts";

function findPlace({ arguments: plain, special }: Operation, name: string): Place | undefined {
  const argument = own(special, name);
  return own(plain, name) ?? (argument && "to" in argument ? argument.to : undefined);
}

/** An operation's secrets are places on the wire, so each value is judged where it would have been sent. */
function redactArgument(redactor: Redactor, code: Operation | CustomTool, name: string, given: unknown): unknown {
  const decoded = typeof given === "string" ? parseJson(given) : undefined;
  const value = isObject(decoded) || Array.isArray(decoded) ? decoded : given;
  const [location, ...path] = ("run" in code ? undefined : findPlace(code, name)) ?? ["body", name];
  if (location === "basic") return REDACTED;
  const rules = "run" in code ? { secrets: code.secretArguments?.map((secret) => ["$", secret]) } : code;
  const placed = withValueAt({}, path, value);
  redactor.hide(redactor.secretsIn({ body: placed }, rules));
  return mapScalars(valueAt(redactor.value(placed, rules), path), (scalar, keys) => {
    // A file may be a key or a certificate.
    if (keys.at(-1) === "content_base64" || scalar === REDACTED) return REDACTED;
    return typeof scalar === "string" ? redactor.document(scalar, rules) : scalar;
  });
}

/** Logs the arguments and the error of each failed call, redacted and capped. */
export function withPayloadLog(service: Service): Service {
  const { api, settings, log } = service.runtime;
  const schemas = new Map(api.catalog.map(({ name, inputSchema }) => [name, inputSchema.properties]));

  async function redactArguments(redactor: Redactor, tool: string, args: JsonObject): Promise<JsonObject> {
    // A tool that cannot be loaded may be the very failure.
    const loaded = await own(api.tools, tool)?.().catch(() => undefined);
    const entries = Object.entries(args).map(([name, value]) => {
      // Nothing says what an unknown argument holds, and it may be a secret's name misspelt.
      const isKnown = own(schemas.get(tool), name) || BUILT_IN_ARGUMENTS.some((builtIn) => builtIn === name);
      return [name, loaded && isKnown ? redactArgument(redactor, loaded.default, name, value) : REDACTED];
    });
    return Object.fromEntries(entries);
  }

  return {
    ...service,
    async call(name, args, options) {
      const result = await service.call(name, args, options);
      if (!isError(result)) return result;
      const { redactor } = service.scope(name, options);
      const capped = (text: string): string => cutText(redactor.text(text), settings.LOG_PAYLOAD_LENGTH);
      // Arguments nested too deeply to walk must not turn this result into a rejection.
      const shown = await redactArguments(redactor, name, args)
        .then(toJson)
        .catch(() => REDACTED);
      log("warn", "call-failed", {
        tool: cutText(redactor.text(name), 100),
        caller: options.caller.id,
        outcome: result.outcome,
        arguments: capped(shown),
        error: capped(result.content.map((part) => (part.type === "text" ? part.text : "")).join("\n")),
      });
      return result;
    },
  };
}
