import type { Question } from "../call/question.ts";
import { type CallOptions, LOCAL_CALLER } from "../call/scope.ts";
import { renderQuestion } from "../consent/render.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import type { Result } from "../present/result.ts";
import type { Service } from "../service/index.ts";
import { startService } from "../service/start.ts";
import { isObject, type JsonObject, parseJson } from "../util/json.ts";
import { EXIT, EXIT_BY_OUTCOME } from "./exit.ts";
import type { Flags } from "./flags.ts";
import { checkOutput, deliver } from "./output.ts";
import { forCommands, type Server } from "./server.ts";
import { askPerson, canAsk, remark } from "./terminal.ts";

export interface Invocation {
  tool: CatalogTool;
  flags: Flags;
  /** The command as it is typed, from the program's name on. */
  typed: string;
  isJson: boolean;
  isConfirmed: boolean;
}

/** Results are worded for a model. This puts their advice in terms of flags. */
function rewordForTerminal(text: string, outcome: Result["outcome"], { tool, flags, typed }: Invocation): string {
  if (outcome === "preview") {
    return text.replace(/\nTo run it: .*$/, (steps) =>
      steps
        .replace("the person who runs this server must set", "set")
        .replace("call again with confirm: true", "run it again with --confirm")
        .replace("the person must agree when asked", "agree when asked on a terminal"),
    );
  }
  if (outcome === "invalid") {
    return text.replace(/(?<=\n)[\w-]+(?=[.[:])/g, (name) =>
      Object.hasOwn(tool.inputSchema.properties, name) ? flags.of(name) : name,
    );
  }
  if (outcome === "declined") {
    return text
      .replace(/The person did not agree.*/, "You did not agree.")
      .replace(/, and this client cannot ask.*/, ", so run this on a terminal.");
  }
  if (outcome !== "ok") return text;
  const lines = text.split("\n").map((line) => {
    const [before = "", call] = line.split(new RegExp(`(?<=: )${tool.name} (\\{.*\\})$`));
    const args = call && parseJson(call);
    const advice = before.replace(/\b_fields\b/g, flags.of("_fields"));
    return isObject(args) ? `${advice}${[typed, ...flags.spell(args)].join(" ")}` : line;
  });
  return lines.join("\n");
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
  const args = { ...(await flags.read()), ...(isConfirmed && { confirm: true }) };
  const service = await startService(forCommands(api, process.env), extension, process.env);

  const interrupt = new AbortController();
  const { signal } = interrupt;
  // Only once, so that a second Ctrl-C ends even code that ignores its signal.
  process.once("SIGINT", () => interrupt.abort());
  const ask = canAsk() ? (question: Question) => askPerson(renderQuestion(question), signal) : undefined;
  const result = await callObserved(service, tool.name, args, { caller: LOCAL_CALLER, signal, interrupt: signal, ask });

  const { outcome, content } = result;
  const options = { tool, isJson, path, isPicked: "_fields" in args, fieldsFlag: flags.of("_fields") };
  const isDelivered = outcome !== "ok" || deliver(result, options);
  for (const note of content.slice(outcome === "ok" ? 1 : 0)) {
    if (note.type === "text") remark(rewordForTerminal(note.text, outcome, invocation));
  }
  // A write that went through is reported as done, even if Ctrl-C came a moment later.
  if (signal.aborted && (outcome !== "ok" || tool.danger === "read")) return EXIT.interrupted;
  return isDelivered ? EXIT_BY_OUTCOME[outcome] : EXIT.failed;
}
