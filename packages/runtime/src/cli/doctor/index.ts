// The `doctor` command: checks the settings, the connection and the credentials, and says how to mend each fault.
import { LOCAL_CALLER, type Runtime, type Scope } from "../../call/scope.ts";
import { SettingsError } from "../../contract/settings/error.ts";
import type { Service } from "../../service/index.ts";
import { startService } from "../../service/start.ts";
import { readConfig } from "../../settings/read.ts";
import { getVariableName, readText } from "../../settings/variables.ts";
import { chooseToolMode } from "../../tool-modes/index.ts";
import { toJson } from "../../util/json.ts";
import { loadEnvFile } from "../env-file.ts";
import { EXIT } from "../exit.ts";
import type { Server } from "../server.ts";
import { print } from "../terminal.ts";
import { checkApproval } from "./approval.ts";
import { checkConnection, checkStore } from "./connection.ts";
import { checkCredentials } from "./credentials.ts";
import { checkExtension } from "./extension.ts";
import type { Finding } from "./finding.ts";
import { checkVariables } from "./variables.ts";

function toFindings(error: unknown): Finding[] {
  if (!(error instanceof SettingsError)) throw error;
  const fix = "Correct this in the environment or the env file, then run doctor again.";
  return error.problems.map((message) => ({ status: "fail", check: "settings", message, fix }));
}

function describeWrites({ api, settings }: Runtime): string {
  if (settings.READ_ONLY) return "Read-only.";
  if (settings.ALLOW_WRITES) return "Writes are allowed.";
  return `Confirmed writes need ${getVariableName(api, "ALLOW_WRITES")}=true.`;
}

function describeOffer(service: Service): Finding {
  const { api, settings } = service.runtime;
  const offered = service.tools(LOCAL_CALLER);
  if (!offered.length) {
    const fix = `Widen ${getVariableName(api, "TOOLSETS")} or unset ${getVariableName(api, "READ_ONLY")}.`;
    return { status: "fail", check: "settings", message: "They leave no tool to offer.", fix };
  }
  const offer = `${offered.length} of ${api.catalog.length} tools are offered, in ${chooseToolMode(settings, offered)} mode.`;
  return { status: "ok", check: "settings", message: `${offer} ${describeWrites(service.runtime)}` };
}

/** Sets up the endpoint as `http` would, without listening. */
async function checkHosting(service: Service): Promise<Finding[]> {
  const { api, env, settings } = service.runtime;
  const hostingSettings = Object.keys(settings).filter((name) => name.startsWith("MCP_"));
  if (!hostingSettings.some((name) => readText(env, getVariableName(api, name)))) return [];
  const { createEndpoint } = await import("../../http/endpoint.ts");
  try {
    const endpoint = await createEndpoint(service, settings.MCP_HOST);
    await endpoint.close();
    return [{ status: "ok", check: "http", message: "Its settings are usable." }];
  } catch (error) {
    return toFindings(error);
  }
}

async function* examine({ api, extension }: Server, envFile: string | undefined): AsyncGenerator<Finding> {
  let service: Service;
  try {
    const path = loadEnvFile(api, envFile);
    if (path) yield { status: "ok", check: "env file", message: `Read ${path}.` };
    yield* checkVariables(api, process.env);
    readConfig(api, extension, process.env);
    // A diagnosis should not wait out the retries, nor spend the rate limit that replicas share.
    const quick = { [getVariableName(api, "MAX_RETRIES")]: "0", [getVariableName(api, "PER_MINUTE")]: "0" };
    service = await startService(api, extension, { ...process.env, ...quick });
  } catch (error) {
    return yield* toFindings(error);
  }
  const scope = (): Scope => service.scope("doctor", { caller: LOCAL_CALLER });
  yield describeOffer(service);
  yield checkApproval(service.runtime);
  yield* await checkHosting(service);
  yield* await checkStore(scope());
  const connection = await checkConnection(scope());
  yield connection;
  if (connection.status === "fail") return;
  yield* await checkCredentials(scope());
  yield* await checkExtension(scope(), extension);
}

function formatFinding(finding: Finding): string {
  const line = `${finding.status.padEnd(4)}  ${finding.check}: ${finding.message}`;
  return finding.status === "ok" ? line : `${line}\n      Fix: ${finding.fix}`.replace(/\n(?! )/g, "\n      ");
}

/** Reports each finding as it is made, and gives the exit code. */
export async function runDoctor(server: Server, envFile: string | undefined, isJson: boolean): Promise<number> {
  const findings: Finding[] = [];
  for await (const finding of examine(server, envFile)) {
    findings.push(finding);
    if (!isJson) print(formatFinding(finding));
  }
  const ok = findings.every(({ status }) => status !== "fail");
  if (isJson) print(toJson({ ok, findings }));
  return ok ? EXIT.ok : EXIT.failed;
}
