import { type Env, Failure } from "opmint/runtime";
import { TopicInput } from "../generated/schemas.ts";
import { chooseTopic, TOPIC_RULE } from "./settings.ts";

const MAX_TOPICS = 20;

export function checkTopics(topics: readonly string[]): void {
  const isCountValid = topics.length >= 1 && topics.length <= MAX_TOPICS;
  if (isCountValid && topics.every((topic) => TopicInput.safeParse(topic).success)) return;
  throw new Failure("invalid", `Nothing was sent. Give 1 to ${MAX_TOPICS} topics, each of ${TOPIC_RULE}.`);
}

/** The topics of a comma-separated list, or else the default one. */
export function chooseTopics(given: string | undefined, env: Env): string[] {
  const names = chooseTopic(given, env).split(/[\s,]+/);
  const topics = [...new Set(names.filter(Boolean))];
  checkTopics(topics);
  return topics;
}
