import { type Message, readId, readTime } from "./message.ts";
import type { Page, Range, ReadPage } from "./pages.ts";

/** Some messages in the order of the walk, and the ids that are left after them. */
export interface Step {
  messages: Message[];
  rest: Range;
}

export function isEmpty({ floor, ceiling }: Range): boolean {
  return ceiling <= floor;
}

function listAbove(page: Page, floor: number): Message[] {
  return page.messages.filter((message) => readId(message) > floor);
}

export async function* newestFirst(read: ReadPage, range: Range): AsyncGenerator<Step> {
  let rest = range;
  while (!isEmpty(rest)) {
    const page = await read(rest.ceiling);
    rest = { floor: rest.floor, ceiling: page.floor };
    yield { messages: listAbove(page, rest.floor), rest };
  }
}

/**
 * Gotify only pages downwards, so this aims each request about a page above the last id done. A page that falls
 * short of that id waits until the gap below it is filled. Where ids are sparse, the gap is halved instead.
 */
export async function* oldestFirst(read: ReadPage, range: Range): AsyncGenerator<Step> {
  if (isEmpty(range)) return;
  const top = await read(range.ceiling);
  const waiting = [top];
  let { floor } = range;
  let isSparse = false;

  for (let page = waiting.pop(); page; page = waiting.pop()) {
    if (page.floor > floor) {
      const gap = page.floor - floor;
      const pageSpan = page.ceiling - page.floor;
      const stride = isSparse ? Math.max(pageSpan, Math.ceil(gap / 2)) : pageSpan;
      waiting.push(page, await read(floor + Math.min(gap, stride)));
    } else {
      const messages = listAbove(page, floor).reverse();
      isSparse = messages.length * 4 <= top.messages.length;
      floor = Math.max(floor, page.ceiling);
      yield { messages, rest: { floor, ceiling: top.ceiling } };
    }
  }
}

/** The id in `range` that parts the messages before a time from the others, found by bisection. */
export async function findIdBefore(read: ReadPage, range: Range, time: number): Promise<number> {
  let { floor, ceiling } = range;
  for (let aim = ceiling; floor < ceiling; aim = Math.ceil((floor + ceiling) / 2)) {
    const page = await read(aim);
    const earlier = page.messages.find((message) => readTime(message) < time);
    if (aim === Infinity) ceiling = page.ceiling;
    const hasNothingLater = earlier === page.messages[0];
    if (hasNothingLater) floor = Math.max(floor, page.ceiling);
    else if (earlier) return Math.max(floor, readId(earlier));
    else ceiling = page.floor;
  }
  return floor;
}
