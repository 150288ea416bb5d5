import { type CallOptions, LOCAL_CALLER } from "../call/scope.ts";
import type { Result } from "../present/result.ts";
import type { Service } from "../service/index.ts";
import { startService } from "../service/start.ts";
import type { JsonObject } from "../util/json.ts";
import { chooseAsk } from "./ask.ts";
import { Destination } from "./destination.ts";
import { EXIT, EXIT_BY_OUTCOME } from "./exit.ts";
import { checkOutput, deliver, reportSaved } from "./output.ts";
import { rewordForTerminal, type TypedCommand } from "./reword.ts";
import { forCommands, type Server } from "./server.ts";
import { remark } from "./terminal.ts";

export interface Invocation extends TypedCommand {
  isJson: boolean;
  isConfirmed: boolean;
}

function callObserved(service: Service, name: string, args: JsonObject, options: CallOptions): Promise<Result> {
  if (!service.observe) return service.call(name, args, options);
  return service.observe({ method: "tools/call", tool: name, operation: name }, async (report) => {
    const result = await service.call(name, args, options);
    report(result);
    return result;
  });
}

/** Runs one tool through the gate, and gives the exit code. */
export async function callTool({ api, extension }: Server, invocation: Invocation): Promise<number> {
  const { tool, flags, isJson, isConfirmed } = invocation;
  const path = flags.output();
  checkOutput(path);
  const args = await flags.read();
  if (isConfirmed) args.confirm = true;
  const service = await startService(forCommands(api, process.env), extension, process.env);

  const interrupt = new AbortController();
  const { signal } = interrupt;
  // Only once, so that a second Ctrl-C ends even code that ignores its signal.
  process.once("SIGINT", () => interrupt.abort());
  const ask = chooseAsk(service, [LOCAL_CALLER.id, tool.name, args], signal);
  const output = path === undefined ? undefined : new Destination(path, { isPrivate: tool.danger === "credential" });
  const call = { caller: LOCAL_CALLER, signal, interrupt: signal, ask, output };
  const result = await callObserved(service, tool.name, args, call);
  const savedBytes = output?.savedBytes;
  if (path && path !== "-" && savedBytes !== undefined) reportSaved(path, savedBytes);

  const { outcome, content } = result;
  const options = { tool, isJson, path, isPicked: "_fields" in args, fieldsFlag: flags.nameFlag("_fields") };
  const isDelivered = outcome !== "ok" || savedBytes !== undefined || deliver(result, options);
  // On success the first part is the answer, which has just been delivered.
  const notes = outcome === "ok" ? content.slice(1) : content;
  for (const note of notes) {
    if (note.type === "text") remark(rewordForTerminal(note.text, outcome, invocation));
  }
  // A write that went through is reported as done, even if Ctrl-C came a moment later.
  if (signal.aborted && (outcome !== "ok" || tool.danger === "read")) return EXIT.interrupted;
  return isDelivered ? EXIT_BY_OUTCOME[outcome] : EXIT.failed;
}
