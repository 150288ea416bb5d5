import type { CallOptions, Scope } from "../call/scope.ts";
import type { Sandbox } from "../host/sandbox.ts";
import type { Service } from "../service/index.ts";
import type { ScriptState } from "./state.ts";

/** One call of a script tool. */
export interface Job {
  service: Service;
  /** The script tool's own. Each call that the script makes has another. */
  scope: Scope;
  options: CallOptions;
  sandbox: Sandbox;
  state: ScriptState;
  isReadOnly: boolean;
  /** When the script pauses, on the clock of `Date.now()`. */
  pauseAt: number;
}
