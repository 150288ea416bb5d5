import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { LOCAL_CALLER } from "../call/scope.ts";
import { runScript } from "../script/index.ts";
import { startService } from "../service/start.ts";
import { getVariableName } from "../settings/variables.ts";
import { chooseAsk } from "./ask.ts";
import { EXIT, EXIT_BY_OUTCOME, getErrorCode, UsageError } from "./exit.ts";
import { rewordGate } from "./reword.ts";
import { forCommands, type Server } from "./server.ts";
import { print, remark } from "./terminal.ts";

export interface ScriptFlags {
  file?: string;
  code?: string;
  confirm?: boolean;
}

async function readCode({ file, code }: ScriptFlags): Promise<string> {
  if (code !== undefined && file === undefined) return code;
  if (code !== undefined || file === undefined) throw new UsageError("Give either --file or --code.");
  if (file === "-") return text(process.stdin);
  try {
    return new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw new UsageError(`Cannot read ${JSON.stringify(file)} (${getErrorCode(error)}).`);
  }
}

/** A handle would end with this process. */
const dropHandle = (text: string): string => text.replace(/ Go on from here instead: .*/, "");

/** Runs a script to its end, however long that takes, and gives the exit code. */
export async function runScriptCommand({ api, extension }: Server, name: string, flags: ScriptFlags): Promise<number> {
  const args = { code: await readCode(flags), confirm: flags.confirm };
  const service = await startService(forCommands(api, process.env), extension, process.env);
  if (service.runtime.settings.SCRIPTS === false) {
    throw new UsageError(`Scripts are turned off: ${getVariableName(api, "SCRIPTS")} is false.`);
  }
  const interrupt = new AbortController();
  const { signal } = interrupt;
  process.once("SIGINT", () => interrupt.abort());
  const ask = chooseAsk(service, [LOCAL_CALLER.id, name, args], signal);
  const options = { caller: LOCAL_CALLER, signal, ask, neverPauses: true };
  const { outcome, content } = await runScript(service, name, args, options);

  for (const [index, part] of content.entries()) {
    if (part.type !== "text") continue;
    if (index === 0 && outcome === "ok") print(part.text);
    else remark(rewordGate(dropHandle(part.text), outcome));
  }
  return signal.aborted && outcome !== "ok" ? EXIT.interrupted : EXIT_BY_OUTCOME[outcome];
}
