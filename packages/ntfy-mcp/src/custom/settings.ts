import { baseUrl, type Env, Failure, flag, readSecret, readText, SettingsError } from "opmint/runtime";
import * as z from "zod";
import { TopicInput } from "../generated/schemas.ts";
import { parseServers, type Server } from "./servers/registered.ts";

export interface Settings {
  /** From NTFY_SERVERS. Without it there are none, and the runtime's own settings give the one server. */
  servers: readonly Server[];
  defaultUrl: string;
  defaultTopic: string | undefined;
  blocksPrivateHosts: boolean;
  hasEmojiTags: boolean;
  maxMessageBytes: number;
}

/** The document's own server. A test holds the two equal. */
const PUBLIC_SERVER = "https://ntfy.sh";

/** The most that ntfy's `message-size-limit` may be. */
const MAX_MESSAGE_LIMIT = 5 * 2 ** 20;
const LIMIT_RULE = `must be a whole number from 1 to ${MAX_MESSAGE_LIMIT}`;

export const TOPIC_RULE = "1 to 64 letters, digits, - or _";

const variables = z.object({
  NTFY_DEFAULT_TOPIC: z
    .string()
    .refine((topic) => TopicInput.safeParse(topic).success, `must be one topic: ${TOPIC_RULE}`)
    .optional(),
  NTFY_BLOCK_PRIVATE_HOSTS: flag.default(false),
  NTFY_ENABLE_EMOJI_TAGS: flag.default(true),
  NTFY_MAX_MESSAGE_BYTES: z.coerce
    .number(LIMIT_RULE)
    .int(LIMIT_RULE)
    .min(1, LIMIT_RULE)
    .max(MAX_MESSAGE_LIMIT, LIMIT_RULE)
    .default(4095),
});

function hasTokenAndLogin(env: Env): boolean {
  const isSet = (name: string): boolean => Boolean(readSecret(env, name)?.trim());
  return isSet("NTFY_AUTH_TOKEN") && (isSet("NTFY_AUTH_USERNAME") || isSet("NTFY_AUTH_PASSWORD"));
}

function parseSettings(env: Env): Settings {
  const given = Object.fromEntries(Object.keys(variables.shape).map((name) => [name, readText(env, name)]));
  const { data, error } = variables.safeParse(given);
  const listed = readSecret(env, "NTFY_SERVERS")?.trim();
  const { servers, problems } = listed ? parseServers(listed) : { servers: [], problems: [] };
  for (const { path, message } of error?.issues ?? []) problems.push(`${path.join()} ${message}.`);
  if (!listed && hasTokenAndLogin(env)) {
    problems.push("Set NTFY_AUTH_TOKEN, or NTFY_AUTH_USERNAME and NTFY_AUTH_PASSWORD, not both.");
  }
  if (!data || problems.length) throw new SettingsError(...problems);

  // The runtime reports a bad URL, and then does not start.
  const single = baseUrl.safeParse(readText(env, "NTFY_BASE_URL") ?? readText(env, "NTFY_URL") ?? PUBLIC_SERVER);
  return {
    servers,
    defaultUrl: servers[0]?.url ?? single.data ?? "",
    defaultTopic: data.NTFY_DEFAULT_TOPIC,
    blocksPrivateHosts: data.NTFY_BLOCK_PRIVATE_HOSTS,
    hasEmojiTags: data.NTFY_ENABLE_EMOJI_TAGS,
    maxMessageBytes: data.NTFY_MAX_MESSAGE_BYTES,
  };
}

const known = new WeakMap<Env, Settings>();

/** Read once, at start-up, so that the credentials in use are the ones registered for redaction. */
export function getSettings(env: Env): Settings {
  const settings = known.get(env) ?? parseSettings(env);
  known.set(env, settings);
  return settings;
}

export function chooseTopic(given: string | undefined, env: Env): string {
  const topic = given?.trim() || getSettings(env).defaultTopic;
  if (!topic) throw new Failure("invalid", "Nothing was sent. Give a topic, or have NTFY_DEFAULT_TOPIC set.");
  return topic;
}
