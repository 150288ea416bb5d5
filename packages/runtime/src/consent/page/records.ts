import type { Runtime } from "../../call/scope.ts";
import { createRecords, type Records } from "../records.ts";

export interface PageRecords {
  /** The token of a question's link, by the question's subject. It stays until a call has used the answer. */
  tokens: Records<string>;
  /** By token. Answering takes it, which is what makes a link work once. */
  questions: Records<{ subject: string; html: string }>;
  /** By token. The call that waits takes it, which is what makes a request run once. */
  answers: Records<"yes" | "no">;
}

export function openPageRecords(runtime: Runtime): PageRecords {
  return {
    tokens: createRecords(runtime, "page-token"),
    questions: createRecords(runtime, "page-question"),
    answers: createRecords(runtime, "page-answer"),
  };
}
