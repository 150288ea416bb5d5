// This folder reads what the document says of one operation's request and replies, before the overlay narrows it.

import type { Body, Route } from "@opmint/runtime/contract";
import type { ListedOperation, MediaType } from "../../document/types.ts";
import type { Normaliser } from "../../schema/normaliser.ts";
import type { Schema } from "../../schema/types.ts";
import { compact } from "../../util/json.ts";
import type { Readers } from "../context.ts";
import type { Endpoint } from "../types.ts";
import { joinAlternatives } from "./alternatives.ts";
import { type BodyChoice, describeBody, findFlatObject, listBodyChoices } from "./body.ts";
import { buildAcceptHeader, isJson, stripMediaParameters } from "./media.ts";
import { describeParameters, type KeyPlace } from "./parameters.ts";

export interface EndpointOptions {
  /** Where the operation's credentials are sent. A parameter in the same place is no argument. */
  keys: KeyPlace[];
  /** Which of the body's media types to send, if not the best one. */
  contentType?: string | undefined;
}

export interface DescribedEndpoint {
  operation: ListedOperation;
  endpoint: Endpoint;
  route: Pick<Route, "encoding" | "querystring" | "body" | "accept">;
  /** The media types that the body may have. */
  contentTypes: string[];
}

export function describeEndpoint(
  operation: ListedOperation,
  options: EndpointOptions,
  readers: Readers,
): DescribedEndpoint {
  const { requests, problems } = readers;
  const { key, operationId, method, path, requestBody } = operation;
  const { request, encoding, querystring } = describeParameters(operation, options.keys, readers);

  const choices = listBodyChoices(requestBody?.content ?? {}, requests);
  const wantedType = stripMediaParameters(options.contentType ?? "");
  const best = choices.find(({ declared }) => stripMediaParameters(declared) === wantedType) ?? choices[0];
  const body = best && joinAlternatives(best, options.contentType ? [] : choices, requests.named);
  if (body) {
    const schema = findFlatObject(body.schema, requests.named) ?? body.schema;
    request.body = { schema, required: requestBody?.required === true };
  } else if (requestBody) {
    problems.warn("A body with no media type is not sent", key);
  }

  const [querystringChoice] = listBodyChoices(querystring?.content ?? {}, requests);
  const replies = listSuccessfulReplies(operation, readers.replies);
  return {
    operation,
    endpoint: compact({ key, operationId, method, path, request, contentType: body?.contentType, replies }),
    route: {
      encoding,
      querystring: querystringChoice && describeBody(querystringChoice),
      body:
        body &&
        compact({
          ...describeBody(body, requestBody?.required),
          ...body.otherTypes,
          open: findOpening(body, requests),
        }),
      accept: buildAcceptHeader(replies.flatMap(({ contentType }) => contentType ?? [])),
    },
    contentTypes: choices.map(({ declared }) => declared),
  };
}

/** A body that is given as flat arguments takes further ones, where it explicitly allows more properties. */
function findOpening({ schema, media }: BodyChoice, normaliser: Normaliser): Body["open"] {
  if (!media.schema || !findFlatObject(schema, normaliser.named)) return undefined;
  return normaliser.describeOpenObject(media.schema);
}

function listSuccessfulReplies({ responses }: ListedOperation, normaliser: Normaliser): Endpoint["replies"] {
  const statuses = Object.keys(responses).filter((status) => /^2(\d\d|XX)$/i.test(status));
  if (statuses.length === 0) statuses.push("default");

  const replies: Endpoint["replies"] = [];
  for (const status of statuses) {
    const content = Object.entries(responses[status]?.content ?? {});
    if (content.length === 0) replies.push({ status });
    const jsonContent = content.filter(([type]) => isJson(type));
    const preferred = jsonContent.length > 0 ? jsonContent : content;
    for (const [contentType, media] of preferred) {
      replies.push({ status, contentType, schema: readReplySchema(media, normaliser) });
    }
  }
  return replies;
}

/** A stream of items reaches the caller as a list. */
function readReplySchema({ schema, itemSchema }: MediaType, normaliser: Normaliser): Schema {
  if (itemSchema) return { kind: "array", items: normaliser.read(itemSchema) };
  return normaliser.read(schema ?? {});
}
