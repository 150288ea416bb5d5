import { idOf, type Message, timeOf } from "./message.ts";
import type { Page, Range, ReadPage } from "./pages.ts";

/** Some messages in the order of the walk, and the ids that are left after them. */
export interface Step {
  messages: Message[];
  rest: Range;
}

export function isEmpty({ floor, ceiling }: Range): boolean {
  return ceiling <= floor;
}

function above(page: Page, floor: number): Message[] {
  return page.messages.filter((message) => idOf(message) > floor);
}

export async function* newestFirst(read: ReadPage, range: Range): AsyncGenerator<Step> {
  for (let rest = range; !isEmpty(rest); ) {
    const page = await read(rest.ceiling);
    rest = { floor: rest.floor, ceiling: page.floor };
    yield { messages: above(page, rest.floor), rest };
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
  let sparse = false;

  for (let page = waiting.pop(); page; page = waiting.pop()) {
    if (page.floor > floor) {
      const gap = page.floor - floor;
      const stride = Math.max(page.ceiling - page.floor, sparse ? Math.ceil(gap / 2) : 0);
      waiting.push(page, await read(floor + Math.min(gap, stride)));
    } else {
      const messages = above(page, floor).reverse();
      sparse = messages.length * 4 <= top.messages.length;
      floor = Math.max(floor, page.ceiling);
      yield { messages, rest: { floor, ceiling: top.ceiling } };
    }
  }
}

/** The id in `range` that parts the messages before a time from the others, found by bisection. */
export async function idBefore(read: ReadPage, range: Range, time: number): Promise<number> {
  let { floor, ceiling } = range;
  for (let aim = ceiling; floor < ceiling; aim = Math.ceil((floor + ceiling) / 2)) {
    const page = await read(aim);
    const earlier = page.messages.find((message) => timeOf(message) < time);
    if (aim === Infinity) ceiling = page.ceiling;
    // The whole page is earlier, or it is empty.
    if (earlier === page.messages[0]) floor = Math.max(floor, page.ceiling);
    else if (earlier) return Math.max(floor, idOf(earlier));
    else ceiling = page.floor;
  }
  return floor;
}
