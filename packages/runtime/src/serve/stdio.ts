import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { LOCAL_CALLER } from "../call/scope.ts";
import type { Service } from "../call/service.ts";
import { createConsent } from "./consent.ts";
import { createMcpServer } from "./mcp.ts";

export function serveOverStdio(service: Service): void {
  const consent = createConsent(service.runtime.store);
  serveStdio(() => createMcpServer(service, consent, LOCAL_CALLER));
}
