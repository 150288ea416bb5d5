import type { Operation, WireInput } from "../../definition/operation.ts";
import { expandPath, expandQuery } from "./target.ts";

/** Never dialled: it only lets a path be parsed as a URL. */
const ORIGIN = "http://api.invalid";

function directTarget(operation: Operation, { path = {}, query = {} }: WireInput): string {
  // Some documents tell operations apart by a fragment or a query in the path.
  const filled = expandPath(operation, operation.path.replace(/#.*/s, ""), path);
  const search = expandQuery(operation, query);
  return new URL(ORIGIN + filled + (search && (filled.includes("?") ? "&" : "?") + search)).href.slice(ORIGIN.length);
}

/**
 * Makes the operation's openapi-fetch call and gives the path and query that it asks for, and its body. The library gets
 * our serializers and no network: its own let `..` retarget a request, round int64 and follow redirects with the key.
 */
export async function typedCall(operation: Operation, input: WireInput): Promise<{ target: string; body: unknown }> {
  if (!operation.send || /[?#]/.test(operation.path))
    return { target: directTarget(operation, input), body: input.body };
  let target = "";
  let body: unknown;
  await operation.send(
    {
      baseUrl: ORIGIN,
      pathSerializer: (url, values) => ORIGIN + expandPath(operation, url.slice(ORIGIN.length), values),
      querySerializer: (values) => expandQuery(operation, values),
      bodySerializer: (value) => {
        body = value;
      },
      fetch: async (request) => {
        target = request.url.slice(ORIGIN.length);
        return new Response(null, { status: 204 });
      },
    },
    // It has no hook for header styles, so `parameterHeaders` writes those.
    { ...input, header: {} },
  );
  return { target, body };
}
