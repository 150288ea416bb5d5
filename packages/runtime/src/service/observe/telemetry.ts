import { defaultTextMapGetter, ROOT_CONTEXT, SpanKind, SpanStatusCode } from "@opentelemetry/api";
import { setGlobalErrorHandler, W3CTraceContextPropagator } from "@opentelemetry/core";
import { OTLPMetricExporter } from "@opentelemetry/exporter-metrics-otlp-http";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { detectResources, envDetector, resourceFromAttributes } from "@opentelemetry/resources";
import { MeterProvider, PeriodicExportingMetricReader } from "@opentelemetry/sdk-metrics";
import { BatchSpanProcessor, TracerProvider } from "@opentelemetry/sdk-trace";
import type { CallOptions } from "../../call/scope.ts";
import { closeAtExit } from "../../host/node/exit.ts";
import { isError, type Result } from "../../present/result.ts";
import type { Service } from "../index.ts";

/** Also how long a collector that is down can hold up the exit. */
const EXPORT_TIMEOUT_MS = 3000;
const SECONDS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60];

export interface Telemetry {
  service: Service;
  /** Sends what is still held. Never rejects. */
  close(): Promise<void>;
}

/** A span and a duration for each call, named by OpenTelemetry's conventions for MCP. They hold no argument or reply. */
export function withTelemetry(service: Service, url: string): Telemetry {
  const { api, log } = service.runtime;
  const report = (error: unknown): void => log("warn", "telemetry-failed", { error: String(error) });
  setGlobalErrorHandler(report);
  const resource = resourceFromAttributes({
    "service.name": `${api.name}-mcp`,
    "service.version": api.version,
    // Without it, replicas would overwrite each other's running totals.
    "service.instance.id": crypto.randomUUID(),
  }).merge(detectResources({ detectors: [envDetector] }));
  const base = url.replace(/\/v1\/(traces|metrics)$/, "");
  const to = (signal: string): { url: string; timeoutMillis: number } => ({
    url: `${base}/v1/${signal}`,
    timeoutMillis: EXPORT_TIMEOUT_MS,
  });
  const traces = new TracerProvider({
    resource,
    spanProcessors: [new BatchSpanProcessor({ exporter: new OTLPTraceExporter(to("traces")) })],
  });
  const metrics = new MeterProvider({
    resource,
    readers: [new PeriodicExportingMetricReader({ exporter: new OTLPMetricExporter(to("metrics")) })],
  });
  const tracer = traces.getTracer("opmint");
  const duration = metrics.getMeter("opmint").createHistogram("mcp.server.operation.duration", {
    unit: "s",
    description: "How long a call took.",
    advice: { explicitBucketBoundaries: SECONDS },
  });
  const propagator = new W3CTraceContextPropagator();

  async function measured(
    name: string,
    known: Record<string, string>,
    { trace }: CallOptions,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const parent = propagator.extract(ROOT_CONTEXT, trace ?? {}, defaultTextMapGetter);
    const span = tracer.startSpan(name, { kind: SpanKind.SERVER }, parent);
    const began = performance.now();
    const result = await work();
    const attributes = {
      ...known,
      "opmint.outcome": result.outcome,
      ...(isError(result) && { "error.type": result.outcome }),
    };
    duration.record((performance.now() - began) / 1000, attributes);
    if (isError(result)) span.setStatus({ code: SpanStatusCode.ERROR });
    span.setAttributes(attributes).end();
    return result;
  }

  return {
    service: {
      ...service,
      call(name, args, options) {
        // Made-up names would each start a series of their own.
        const tool = Object.hasOwn(api.tools, name) ? name : "unknown";
        const known = { "mcp.method.name": "tools/call", "gen_ai.tool.name": tool };
        return measured(`tools/call ${tool}`, known, options, () => service.call(name, args, options));
      },
      read(resource, variables, options) {
        const known = { "mcp.method.name": "resources/read", "opmint.resource": resource.name };
        return measured("resources/read", known, options, () => service.read(resource, variables, options));
      },
    },
    close: closeAtExit(async () => {
      await Promise.all([traces.shutdown().catch(report), metrics.shutdown().catch(report)]);
    }),
  };
}
