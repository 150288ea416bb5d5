import {
  defaultTextMapGetter,
  type Histogram,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  type Tracer,
} from "@opentelemetry/api";
import { setGlobalErrorHandler, W3CTraceContextPropagator } from "@opentelemetry/core";
import { OTLPMetricExporter } from "@opentelemetry/exporter-metrics-otlp-http";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { detectResources, envDetector, type Resource, resourceFromAttributes } from "@opentelemetry/resources";
import { MeterProvider, PeriodicExportingMetricReader } from "@opentelemetry/sdk-metrics";
import { BatchSpanProcessor, TracerProvider } from "@opentelemetry/sdk-trace";
import type { Api } from "../../contract/api.ts";
import { closeAtExit } from "../../host/node/exit.ts";
import type { Service } from "../index.ts";
import { describeError, describeRequest, describeResult, identifyRequest, nameSpan } from "./attributes.ts";
import type { Observe } from "./index.ts";

/** Also how long a collector that is down can hold up the exit. */
const EXPORT_TIMEOUT_MS = 3000;
const BUCKETS_IN_SECONDS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 120, 300];

export interface Telemetry {
  service: Service;
  /** Sends what is still held. Never rejects. */
  close(): Promise<void>;
}

function describeServer(api: Api): Resource {
  const defaults = resourceFromAttributes({
    "service.name": `${api.name}-mcp`,
    "service.version": api.version,
    // Without it, replicas would overwrite each other's running totals.
    "service.instance.id": crypto.randomUUID(),
  });
  return defaults.merge(detectResources({ detectors: [envDetector] }));
}

function createObserver(tracer: Tracer, duration: Histogram): Observe {
  const propagator = new W3CTraceContextPropagator();
  return async (request, work) => {
    const parent = propagator.extract(ROOT_CONTEXT, request.protocol?.traceCarrier ?? {}, defaultTextMapGetter);
    const attributes = describeRequest(request);
    const options = { kind: SpanKind.SERVER, attributes: { ...attributes, ...identifyRequest(request) } };
    const span = tracer.startSpan(nameSpan(request), options, parent);
    const began = performance.now();
    try {
      return await work((result) => Object.assign(attributes, describeResult(request, result)));
    } catch (error) {
      Object.assign(attributes, describeError(error));
      throw error;
    } finally {
      duration.record((performance.now() - began) / 1000, attributes);
      if ("error.type" in attributes) span.setStatus({ code: SpanStatusCode.ERROR });
      span.setAttributes(attributes).end();
    }
  };
}

/** Sends a span and a duration for each request to the collector at `url`. They hold no argument or reply. */
export function withTelemetry(service: Service, url: string): Telemetry {
  const { api, log } = service.runtime;
  const logFailure = (error: unknown): void => log("warn", "telemetry-failed", { error: String(error) });
  setGlobalErrorHandler(logFailure);

  const resource = describeServer(api);
  const base = url.replace(/\/v1\/(traces|metrics)$/, "");
  const traceExporter = new OTLPTraceExporter({ url: `${base}/v1/traces`, timeoutMillis: EXPORT_TIMEOUT_MS });
  const metricExporter = new OTLPMetricExporter({ url: `${base}/v1/metrics`, timeoutMillis: EXPORT_TIMEOUT_MS });
  const traces = new TracerProvider({
    resource,
    spanProcessors: [new BatchSpanProcessor({ exporter: traceExporter })],
  });
  const metrics = new MeterProvider({
    resource,
    readers: [new PeriodicExportingMetricReader({ exporter: metricExporter })],
  });
  const duration = metrics.getMeter("opmint").createHistogram("mcp.server.operation.duration", {
    unit: "s",
    description: "How long a request took.",
    advice: { explicitBucketBoundaries: BUCKETS_IN_SECONDS },
  });

  return {
    service: { ...service, observe: createObserver(traces.getTracer("opmint"), duration) },
    close: closeAtExit(async () => {
      await Promise.all([traces.shutdown().catch(logFailure), metrics.shutdown().catch(logFailure)]);
    }),
  };
}
