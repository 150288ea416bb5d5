import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { LOCAL_CALLER } from "../call/scope.ts";
import { createConsent } from "../consent/elicitation.ts";
import type { Service } from "../service/index.ts";
import { createMcpServer } from "./server.ts";

export function serveOverStdio(service: Service): void {
  const consent = createConsent(service.runtime.store);
  serveStdio(() => createMcpServer(service, consent, LOCAL_CALLER));
}
