// Chooses the call that a new package's test makes. It must pass whatever the API, so only a plain one will do.

import { findVariables, getVariableName } from "@opmint/runtime/contract";
import { format } from "../emit/format.ts";
import type { Argument, Model, OperationTool } from "../model/types.ts";
import { compact } from "../util/json.ts";
import { readIdentity } from "./identity.ts";
import { render } from "./render.ts";

const TEMPLATES = ["test/tools.test.js", "testing/mock-api.js"];

const NO_LIMITS = ["kind", "description", "default", "format", "wide"];
const SAMPLES: Record<string, unknown> = { string: "example", integer: 1, number: 1, boolean: true };

interface Call {
  name: string;
  args: Record<string, unknown>;
  method: string;
}

/** A value that the argument is sure to take, if its schema is plain enough to tell. */
function findSample({ schema }: Argument): unknown {
  const hasLimits = Object.keys(compact(schema)).some((key) => !NO_LIMITS.includes(key));
  return hasLimits ? undefined : SAMPLES[schema.kind];
}

function planCall({ name, route, arguments: all }: OperationTool): Call | undefined {
  const samples = all.filter(({ required }) => required).map((argument) => [argument.name, findSample(argument)]);
  if (samples.some(([, value]) => value === undefined)) return undefined;
  return { name, args: Object.fromEntries(samples), method: route.method };
}

/** The read with the fewest arguments. A write would do more than one request: it reads its target first. */
function chooseCall({ tools }: Model): Call | undefined {
  const reads = tools.flatMap((tool) => {
    const isPlainRead = tool.kind === "operation" && tool.danger === "read" && !tool.request.body?.required;
    return (isPlainRead && planCall(tool)) || [];
  });
  return reads.sort((a, b) => Object.keys(a.args).length - Object.keys(b.args).length)[0];
}

/** Stand-ins that are sent as they are. Any other way of signing in would ask a real server for a token. */
function listCredentialSettings({ api }: Model): [string, string][] {
  return Object.values(api.credentials).flatMap((credential) => {
    const roles = credential.type === "basic" ? (["username", "password"] as const) : (["token"] as const);
    return roles.flatMap((role) =>
      findVariables(credential, role)
        .slice(0, 1)
        .map((name): [string, string] => [name, `mock-${role}`]),
    );
  });
}

/** A test and its helper, by path in the package. `init` writes them once. */
export async function renderFirstTest(model: Model, dir: string): Promise<Map<string, string>> {
  const { api } = model;
  const open = { ALLOW_WRITES: "true", CONFIRM: "off", TOOL_MODE: "operations", MAX_RETRIES: "0", LOG_LEVEL: "error" };
  const settings = Object.entries(open).map(([name, value]) => [getVariableName(api, name), value]);
  const call = chooseCall(model);
  const values = {
    bin: `../${readIdentity(dir, api.name).bin}`,
    urlVariable: getVariableName(api, "URL"),
    settings: JSON.stringify(Object.fromEntries([...listCredentialSettings(model), ...settings]), null, 2),
    call: call ? { ...call, args: JSON.stringify(call.args) } : false,
    firstTool: model.tools[0]?.name ?? "",
  };
  return format(new Map(render("init", TEMPLATES, values)));
}
