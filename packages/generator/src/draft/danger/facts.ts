import type { Danger, FieldPath } from "@opmint/runtime/contract";
import type { ListedOperation } from "../../document/types.ts";
import type { Readers } from "../../model/context.ts";
import { collectReplyFields } from "../../model/secrets/fields.ts";
import type { Field, FieldGraph } from "../../model/secrets/graph.ts";
import type { Endpoint } from "../../model/types.ts";
import { listProperties } from "../../schema/inspect.ts";
import type { NamedSchemas, Property } from "../../schema/types.ts";
import { inferSecrets } from "../inferred-secrets.ts";
import { looksSecret } from "../secrets.ts";
import { readWording, type Wording } from "./signs.ts";

export interface DangerGuess {
  danger: Danger;
  reveal?: FieldPath[] | undefined;
  /** Why a person should check the label. */
  doubt?: string | undefined;
}

/** All that a guess of one operation's label goes by. */
export interface Facts extends Wording {
  operation: ListedOperation;
  /** The top-level properties of the body. */
  body: Property[];
  requestSchemas: NamedSchemas;
  reply: FieldGraph;
  replySecrets: Field[];
  /** The statuses of the successful replies. */
  statuses: string[];
}

export function gatherFacts(operation: ListedOperation, endpoint: Endpoint, readers: Readers): Facts {
  const body = endpoint.request.body?.schema;
  const reply = collectReplyFields(endpoint, readers);
  const inferred = inferSecrets(reply, operation, readers);
  return {
    ...readWording(operation),
    operation,
    body: body ? listProperties(body, readers.requests.named) : [],
    requestSchemas: readers.requests.named,
    reply,
    replySecrets: reply.fields.filter((field) => looksSecret(field) || inferred.has(field)),
    statuses: endpoint.replies.map(({ status }) => status),
  };
}
