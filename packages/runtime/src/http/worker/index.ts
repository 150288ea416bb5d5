// The server as a Cloudflare Worker. Every start of a server loads this file, so the work is in `serve.ts`.
import type { Api } from "../../contract/api.ts";
import type { Extension } from "../../contract/extension.ts";
import type { Bindings } from "../../host/workers/bindings.ts";
import type { ObjectStorage } from "../../host/workers/databases.ts";

type Serve = (request: Request) => Promise<Response>;

export interface WorkerExports {
  /** The module's default export. */
  worker: { fetch(request: Request, bindings: Bindings): Promise<Response> };
  /** The Durable Object's class. */
  McpServer: new (
    state: { storage: ObjectStorage },
    bindings: Bindings,
  ) => { fetch: Serve };
}

/**
 * The server runs inside one Durable Object. A Worker's own requests reach any isolate and may not wait for one
 * another, but a question and its answer come in two requests.
 */
export function createWorker(api: Api, extension: Extension = {}): WorkerExports {
  return {
    worker: {
      async fetch(request, bindings) {
        const { passToObject } = await import("./serve.ts");
        return passToObject(api, request, bindings);
      },
    },
    McpServer: class {
      readonly #started: Promise<Serve>;

      constructor({ storage }: { storage: ObjectStorage }, bindings: Bindings) {
        this.#started = import("./serve.ts").then(({ startInObject }) =>
          startInObject(api, extension, bindings, storage),
        );
      }

      async fetch(request: Request): Promise<Response> {
        return (await this.#started)(request);
      }
    },
  };
}
