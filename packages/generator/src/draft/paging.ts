import { listInputs } from "../model/arguments/inputs.ts";
import type { Readers } from "../model/context.ts";
import type { DescribedEndpoint } from "../model/endpoint/index.ts";
import { foldName } from "../model/names.ts";
import { listDeclaredHeaders } from "../model/replies/headers.ts";
import { findListItems, listReplySchemas } from "../model/replies/schemas.ts";
import type { ToolEntry } from "../overlay/schema.ts";
import { deref, listAlternatives } from "../schema/inspect.ts";
import type { NamedSchemas, Property, Schema } from "../schema/types.ts";
import { compact } from "../util/json.ts";
import { formatField } from "./yaml.ts";

type Paging = NonNullable<ToolEntry["paging"]>;

// A name that is just `token` is more likely a credential.
const CURSOR_ARGUMENT =
  /^(?:x(?:ms)?)?(?:(?:page|next|start|pagination|nextpage)?cursor|(?:page|next|start|skip|pagination|nextpage)token|continuation(?:token)?|(?:page|starting)?after|marker|continue|bookmark)$/;
const PAGE_ARGUMENT = /^page(?:number|no|num|index)?$/;
const OFFSET_ARGUMENT = /^(?:(?:page)?offset|skip|start|startat|startindex)$/;
const PAGE_SIZE_ARGUMENT = /^(?:page(?:size|limit|len|length)|[a-z]*perpage|size)$/;
const LIMIT_ARGUMENT = /^(?:limit|max(?:results|items|records)|take|top|count|rows)$/;

const NEXT_LINK_FIELD = /^(?:odata)?next(?:page)?(?:link|url|uri|href)$/;
/** A link, a cursor or a number: the name alone does not tell. */
const NEXT_FIELD = /^next(?:page)?$/;
const NEXT_CURSOR_FIELD = /^next(?:page|continuation)?(?:cursor|token|marker)$/;
/** These may also be the cursor of the current page, so they are the second choice. */
const OTHER_CURSOR_FIELD = /^(?:continuationtoken|continue|endcursor|cursor|after|pagetoken|bookmark)$/;
const CURSOR_HEADER = /(?:cursor|continuation(?:token)?|(?:next|page|pagination)(?:token|marker)|^x?next)$/;
const TOTAL_FIELD = /^total(?:count|items|results|elements|entries|size)?$/;
const HAS_MORE_FIELD = /^has(?:more|next|nextpage)$/;

/** An argument, or a member of the object argument `within`. */
interface Candidate {
  name: string;
  within?: string;
  forms: Schema[];
}

interface Field {
  keys: string[];
  forms: Schema[];
}

export function guessPaging(described: DescribedEndpoint, { requests, replies }: Readers): ToolEntry["paging"] {
  const roots = listReplySchemas(described.endpoint);
  const isUndescribed = roots.every(({ kind }) => kind === "any");
  const mayHoldList = isUndescribed || findListItems(roots, replies.named).length > 0;
  if (!mayHoldList) return undefined;

  const candidates = listCandidates(described, requests.named);
  const fields = listShallowFields(roots, replies.named);
  const headers = listDeclaredHeaders(described.operation);
  // What the reply says of the next page is sure, and counting is not.
  const paging =
    guessCursor(candidates, fields, headers) ??
    guessLink(candidates, fields, described.endpoint.method) ??
    guessCounting(candidates);
  if (!paging) return undefined;
  const more = findField(fields, HAS_MORE_FIELD);
  const total = findField(fields, TOTAL_FIELD);
  return compact({ ...paging, while: more && formatField(more.keys), total: total && formatField(total.keys) });
}

function guessCursor(candidates: Candidate[], fields: Field[], headers: string[]): Paging | undefined {
  const cursor = findCandidate(candidates, CURSOR_ARGUMENT);
  if (!cursor) return undefined;
  const paging: Paging = { by: "cursor", ...nameArguments(cursor, candidates, [PAGE_SIZE_ARGUMENT, LIMIT_ARGUMENT]) };
  const scalars = fields.filter((field) => isText(field) || isNumeric(field) || hasKind(field, "any"));
  const next = findField(scalars, NEXT_CURSOR_FIELD);
  if (next) return { ...paging, from: formatField(next.keys) };
  if (findLinkField(fields)) return undefined;

  const header = headers.find((name) => isCursorHeader(foldName(name), foldName(cursor.name)));
  if (header) return { ...paging, header };
  const other = findField(scalars, NEXT_FIELD) ?? findField(scalars, OTHER_CURSOR_FIELD);
  return other && { ...paging, from: formatField(other.keys) };
}

/** A header may also be named after the argument that takes its value, as `X-After` is after `after`. */
function isCursorHeader(header: string, argument: string): boolean {
  if (/prev|before|retry|reset/.test(header)) return false;
  return CURSOR_HEADER.test(header) || header.endsWith(argument);
}

function guessLink(candidates: Candidate[], fields: Field[], method: string): Paging | undefined {
  const link = findLinkField(fields);
  // A link cannot say what to change in a body.
  if (!link || (method !== "GET" && guessCounting(candidates))) return undefined;
  const outermost = candidates.filter(({ within }) => !within);
  const size = findCandidate(outermost, PAGE_SIZE_ARGUMENT) ?? findCandidate(outermost, LIMIT_ARGUMENT);
  return { by: "link", from: formatField(link.keys), size: size?.name };
}

function findLinkField(fields: Field[]): Field | undefined {
  const named = findField(fields.filter(isText), NEXT_LINK_FIELD);
  return named ?? findField(fields.filter(holdsUrl), NEXT_FIELD);
}

function holdsUrl({ keys, forms }: Field): boolean {
  return forms.some((form) => {
    if (form.kind === "object") return form.properties.some(({ name }) => name === "href");
    if (form.kind !== "string") return false;
    const isInLinks = /^links?$/.test(foldName(keys.at(-2)));
    return isInLinks || /^ur[il]/.test(form.format ?? "") || /\b(?:ur[il]|link)\b/i.test(form.description ?? "");
  });
}

/** Where both are offered, a page number goes with a page's size and an offset with a limit. */
function guessCounting(candidates: Candidate[]): Paging | undefined {
  const numbers = candidates.filter(isNumeric);
  const page = findCandidate(numbers, PAGE_ARGUMENT);
  const hasLimit = findCandidate(candidates, LIMIT_ARGUMENT) !== undefined;
  const hasSize = hasLimit || findCandidate(candidates, PAGE_SIZE_ARGUMENT) !== undefined;
  // Without a size beside it, `start` is more likely a time.
  const offsets = numbers.filter(({ name }) => hasSize || foldName(name) !== "start");
  const offset = findCandidate(offsets, OFFSET_ARGUMENT);
  if (offset && (hasLimit || !page)) {
    const first = readStart(offset) === 1 ? 1 : undefined;
    return { by: "offset", ...nameArguments(offset, candidates, [LIMIT_ARGUMENT, PAGE_SIZE_ARGUMENT]), first };
  }
  if (!page) return undefined;
  const first = readStart(page) === 0 ? 0 : undefined;
  return { by: "page", ...nameArguments(page, candidates, [PAGE_SIZE_ARGUMENT, LIMIT_ARGUMENT]), first };
}

/** `sizes` are in order of preference. */
function nameArguments({ name, within }: Candidate, all: Candidate[], sizes: RegExp[]): Omit<Paging, "by"> {
  const siblings = all.filter((candidate) => candidate.within === within);
  const [size] = sizes.flatMap((pattern) => findCandidate(siblings, pattern) ?? []);
  return { within, arg: name, size: size?.name };
}

/** The arguments, and then the members of those that are named for paging. */
function listCandidates(described: DescribedEndpoint, named: NamedSchemas): Candidate[] {
  const inputs = listInputs(described, named).filter((input) => input.in !== "path" && input.in !== "cookie");
  const listForms = (schema: Schema): Schema[] => [deref(schema, named), ...listAlternatives(schema, named)];
  const candidates: Candidate[] = inputs.map(({ argument, schema }) => ({ name: argument, forms: listForms(schema) }));
  for (const { argument: within, schema } of inputs) {
    if (!/^(?:pag(?:e|ing|ination)|options$|body$)/.test(foldName(within))) continue;
    for (const member of listOwnProperties(schema, named)) {
      candidates.push({ name: member.name, within, forms: listForms(member.schema) });
    }
  }
  return candidates;
}

function findCandidate(candidates: Candidate[], pattern: RegExp): Candidate | undefined {
  // In `page: { number }`, half of the name is the object's.
  const spell = ({ name, within }: Candidate): string[] => [foldName(name), foldName(within) + foldName(name)];
  return candidates.find((candidate) => spell(candidate).some((name) => pattern.test(name)));
}

function findField(fields: Field[], pattern: RegExp): Field | undefined {
  return fields.find(({ keys }) => pattern.test(foldName(keys.at(-1))));
}

/** Lists the fields of the reply, and then those of the objects directly in it. */
function listShallowFields(roots: Schema[], named: NamedSchemas): Field[] {
  const toField = (keys: string[], schema: Schema): Field => ({ keys, forms: listAlternatives(schema, named) });
  const properties = roots.flatMap((root) => listOwnProperties(root, named));
  const fields = properties.map(({ name, schema }) => toField([name], schema));
  for (const parent of properties) {
    for (const { name, schema } of listOwnProperties(parent.schema, named)) {
      fields.push(toField([parent.name, name], schema));
    }
  }
  return fields;
}

/** Does not look into lists, because a field of an item says nothing about the page. */
function listOwnProperties(schema: Schema, named: NamedSchemas): Property[] {
  const objects = listAlternatives(schema, named).filter((form) => form.kind === "object");
  return objects.flatMap(({ properties }) => properties);
}

function hasKind({ forms }: Field | Candidate, ...kinds: Schema["kind"][]): boolean {
  return forms.some(({ kind }) => kinds.includes(kind));
}

const isText = (field: Field): boolean => hasKind(field, "string");
const isNumeric = (value: Field | Candidate): boolean => hasKind(value, "integer", "number");

function readStart({ forms }: Candidate): unknown {
  const starts = forms.map((form) => form.default ?? ("minimum" in form ? form.minimum : undefined));
  return starts.find((start) => start !== undefined);
}
