import * as z from "zod";
import type { Api } from "./contract/api.ts";
import type { Extension } from "./contract/extension.ts";
import { SettingsError } from "./contract/settings/error.ts";
import { serve } from "./serve/index.ts";
import { getVariableName, readText } from "./settings/variables.ts";

/** A server's whole `main`: it serves when there are no arguments, and is otherwise the command line. */
export async function run(api: Api, extension: Extension = {}): Promise<void> {
  // Compiling each object's parser slows the start, and gains nothing on values as small as a call's.
  z.config({ jitless: true });
  const words = process.argv.slice(2);
  try {
    if (words.length) {
      const { runCommandLine } = await import("./cli/index.ts");
      await runCommandLine({ api, extension }, words);
      return;
    }
    if (readText(process.env, getVariableName(api, "ENV_FILE"))) {
      const { loadEnvFile } = await import("./cli/env-file.ts");
      loadEnvFile(api);
    }
    await serve({ api, extension });
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    const advice = `To check the settings, run: ${api.name}-mcp doctor`;
    process.stderr.write(`${api.name}-mcp cannot start:\n${error.message}\n${advice}\n`);
    process.exitCode = 2;
  }
}
