import type { Operation, WireInput } from "../../contract/operation.ts";
import { expandPath, expandQuery } from "./target.ts";

/** Never dialled: it only lets a path be parsed as a URL. */
const ORIGIN = "http://api.invalid";

const targetOf = (url: string): string => new URL(url).href.slice(ORIGIN.length);

/** Stand-ins for a request and reply that go nowhere. Real ones would cost a twentieth of each call. */
let unsent: { Request: typeof Request; reply: Response } | undefined;

function directTarget(operation: Operation, { path = {}, query = {} }: WireInput): string {
  // Some documents tell operations apart by a fragment or a query in the path.
  const filled = expandPath(operation, operation.path.replace(/#.*/s, ""), path);
  const search = expandQuery(operation, query);
  return targetOf(ORIGIN + filled + (search && (filled.includes("?") ? "&" : "?") + search));
}

/**
 * Makes the operation's openapi-fetch call and gives the path and query that it asks for, and its body. The library gets
 * our serializers and no network: its own let `..` retarget a request, round int64 and follow redirects with the key.
 */
export async function typedCall(operation: Operation, input: WireInput): Promise<{ target: string; body: unknown }> {
  if (!operation.send || /[?#]/.test(operation.path))
    return { target: directTarget(operation, input), body: input.body };
  // Made on the first call, since to name either class loads all of `fetch`.
  unsent ??= {
    Request: new Proxy(Request, { construct: (_, [url]) => ({ url }) }),
    reply: new Response(null, { status: 204 }),
  };
  const { reply } = unsent;
  let target = "";
  let body: unknown;
  await operation.send(
    {
      baseUrl: ORIGIN,
      Request: unsent.Request,
      pathSerializer: (url, values) => ORIGIN + expandPath(operation, url.slice(ORIGIN.length), values),
      querySerializer: (values) => expandQuery(operation, values),
      bodySerializer: (value) => {
        body = value;
      },
      fetch: async (request) => {
        target = targetOf(request.url);
        return reply;
      },
    },
    // It has no hook for header styles, so `parameterHeaders` writes those.
    input.header ? { ...input, header: {} } : input,
  );
  return { target, body };
}
