// The seam between scripts and the engine that runs them. A script can do nothing but compute and make requests here.

/** Something that a script waits for. Whatever it holds is the script's own word, and is checked like any argument. */
export interface ScriptRequest {
  id: number;
  kind: "call" | "response" | "page" | "describe" | "sleep" | "read" | "write";
  /** A tool's name, or a file's path. */
  name: string;
  /** JSON. */
  input: string;
  line?: number | undefined;
}

export interface ScriptError {
  message: string;
  reason?: string | undefined;
  status?: number | undefined;
  line?: number | undefined;
}

/** How a request ended. With neither `json` nor `error` it was held back, and the script gets a stand-in. */
export interface Settlement {
  id: number;
  json?: string;
  error?: ScriptError;
}

/** A script has returned `json`, or nothing, or has thrown. */
export interface ScriptEnd {
  json?: string | undefined;
  error?: ScriptError;
}

/** What a script did until it had to wait again. */
export interface Turn {
  requests: ScriptRequest[];
  logs: string[];
  end?: ScriptEnd | undefined;
}

export interface TurnInput {
  /** The script itself, in its first turn. */
  start?: { code: string; tools: string[]; writingTools: string[]; prefix: string };
  settlements: Settlement[];
  /** What the script's clock shows throughout the turn. Left out, it shows the time. */
  now?: number | undefined;
}

export interface MachineOptions {
  snapshot?: string | undefined;
  memoryBytes: number;
  /** For all turns together. */
  cpuMs: number;
}

/** Holds one script. A turn that breaks a limit rejects with `LimitReached`, and the machine is then of no more use. */
export interface Machine {
  /** `signal` ends the machine even while it computes. */
  run(input: TurnInput, signal?: AbortSignal): Promise<Turn>;
  /** The script's whole state, as text. */
  snapshot(): Promise<string>;
  close(): void;
}

export interface Sandbox {
  /** A snapshot opens only in the version that made it. */
  version: string;
  /** Waits for a free machine until `signal` aborts. */
  open(options: MachineOptions, signal: AbortSignal): Promise<Machine>;
}

export type Limit = "cpu" | "memory" | "stack" | "machines";

export class LimitReached extends Error {
  readonly limit: Limit;

  constructor(limit: Limit) {
    super(limit);
    this.limit = limit;
  }
}

/** What the stand-in for a held call's reply turns into as text or JSON. A request that holds it is not exact. */
export const UNKNOWN = "[not known until the write is sent]";
