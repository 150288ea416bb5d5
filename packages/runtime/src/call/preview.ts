import type { Plan } from "../contract/extension.ts";
import { chooseFor, describeChoice, whatToSet } from "../credentials/choice.ts";
import { isObject, toJson } from "../util/json.ts";
import { shrink } from "../util/shrink.ts";
import { buildRequest } from "./request/build.ts";
import { decodeFile, isFile } from "./request/files.ts";
import type { Scope } from "./scope.ts";
import { fieldsToKeep } from "./send.ts";

const MAX_BODY_BYTES = 4000;

function withoutFileContents(value: unknown): unknown {
  if (isFile(value)) return { filename: value.filename, bytes: decodeFile(value).length };
  if (Array.isArray(value)) return value.map(withoutFileContents);
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).map(([key, member]) => [key, withoutFileContents(member)]))
    : value;
}

/** As JSON even if it is text, so that no argument can add a line of its own to a preview or a question. */
export function showValue({ runtime }: Scope, redacted: unknown): string {
  const json = toJson(
    shrink(withoutFileContents(redacted), Math.min(MAX_BODY_BYTES, runtime.settings.MAX_RESULT_BYTES >> 1)),
  );
  return json.replace(
    /[\u0085\u2028\u2029\u202a-\u202e\u2066-\u2069]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The request that a call would send, redacted, a line for each part. It is built for real, so it fails as the call would. */
export async function describeRequest(scope: Scope, plan: Plan): Promise<string[]> {
  const { runtime, redactor } = scope;
  const { operation, input, upstream = scope.upstream } = plan;
  const request = await buildRequest(runtime, upstream, plan);
  const show = (label: string, part: unknown): string[] => {
    if (part === undefined || (label !== "Body" && isObject(part) && !Object.keys(part).length)) return [];
    const redacted = typeof part === "string" ? redactor.document(part, operation) : redactor.value(part, operation);
    return [`${label}: ${showValue(scope, redacted)}`];
  };
  redactor.hide(redactor.secretsIn({ path: input.path ?? {} }, operation));
  const { origin, pathname } = new URL(request.url);
  const choice = chooseFor(plan, upstream);
  const missing = whatToSet(runtime.api, choice);
  const kept = fieldsToKeep(plan);
  const contentType = request.headers.get("content-type")?.replace(/; boundary=.*/, "");
  return [
    `Request: ${request.method} ${redactor.text(pathname)}`,
    `Server: ${origin}`,
    ...show("Query", input.query),
    ...show("Headers", input.header),
    ...show("Cookies", input.cookie),
    ...show("Body", input.body),
    ...(kept.length ? [`Kept as they are (read first): ${kept.join(", ")}`] : []),
    ...(contentType ? [`Content type: ${contentType}`] : []),
    `Credential: ${describeChoice(scope, choice) ?? (missing ? `none is set (it takes ${missing})` : "none")}`,
  ];
}
