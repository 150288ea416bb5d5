import type { Api } from "../definition/api.ts";
import type { Extension } from "../definition/extension.ts";
import { SettingsError } from "../settings/error.ts";
import { startService } from "./start.ts";
import { serveOverStdio } from "./stdio.ts";

/** A server's whole `main`: stdio when there are no arguments, and otherwise the command line. */
export async function run(api: Api, extension: Extension = {}): Promise<void> {
  try {
    const service = await startService(api, extension, process.env);
    if (process.argv[2] === "http") await (await import("./http/listen.ts")).serveOverHttp(service);
    else serveOverStdio(service);
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    process.stderr.write(`${api.name}-mcp cannot start:\n${error.message}\n`);
    process.exitCode = 2;
  }
}
