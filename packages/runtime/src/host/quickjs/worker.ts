// The thread that scripts run on, one at a time, so that a busy script holds up nothing else and can be ended.
import { parentPort, workerData } from "node:worker_threads";
import { type Limit, LimitReached, type MachineOptions, type TurnInput } from "../sandbox.ts";
import { createMachine, type LocalMachine } from "./machine.ts";

export type Command = { open: MachineOptions } | { run: TurnInput } | "snapshot";
export type Response = { text: string } | { limit: Limit } | { error: string };

let machine: LocalMachine | undefined;

async function obey(command: Command): Promise<string> {
  if (command !== "snapshot" && "open" in command) {
    machine = await createMachine(workerData.wasm, command.open);
    return "";
  }
  if (!machine) throw new Error("No script is open.");
  return command === "snapshot" ? machine.snapshot() : machine.run(command.run);
}

async function respond(command: Command): Promise<Response> {
  try {
    return { text: await obey(command) };
  } catch (error) {
    return error instanceof LimitReached ? { limit: error.limit } : { error: String(error) };
  }
}

parentPort?.on("message", async (command: Command) => parentPort?.postMessage(await respond(command)));
