// What an operator can watch: a log line for each call, the payloads of failed calls, and OpenTelemetry.
import type { Result } from "../../present/result.ts";

/** What is known of a request as it arrives. It holds nothing that a caller could make up without bound. */
export interface ObservedRequest {
  /** The MCP method, such as `tools/call`. */
  method: string;
  tool?: string;
  /** The operation behind a tool that stands for many. */
  operation?: string;
  prompt?: string;
  /** The resource's name, and its URI with the template's variables left open. */
  resource?: { name: string; uri: string };
  /** Left out for a call from the command line. */
  protocol?: {
    requestId: string | number;
    version: string | undefined;
    sessionId: string | undefined;
    isHttp: boolean;
    /** Holds the W3C `traceparent` and `tracestate`, if the client sent them. */
    traceCarrier: Record<string, unknown>;
  };
}

/** Tells the observer how a tool call or a resource read ended. */
export type ReportResult = (result: Result) => void;

/** Runs `work` and records it as one request. */
export type Observe = <Value>(
  request: ObservedRequest,
  work: (report: ReportResult) => Promise<Value>,
) => Promise<Value>;
