import { EVENT_ID, type Event, getScalarValue, parseEvents } from "js-yaml";
import type { Path, Source } from "../problems.ts";
import { LIMITS } from "./limits.ts";

interface Place {
  /** Where the key starts, or the item in a list. */
  offset: number;
  children?: Map<string, Place>;
}

function offsetOf(event: Event): number {
  if (event.type === EVENT_ID.SCALAR) return event.valueStart;
  if (event.type === EVENT_ID.ALIAS) return event.anchorStart;
  return "start" in event ? event.start : 0;
}

function placesOf(text: string): Place {
  const events = parseEvents(text, { maxDepth: LIMITS.depth + 2 });
  let next = 1;

  function read(): Place {
    const event = events[next++];
    if (event?.type !== EVENT_ID.MAPPING && event?.type !== EVENT_ID.SEQUENCE) {
      return { offset: event ? offsetOf(event) : 0 };
    }
    const children = new Map<string, Place>();
    for (let first = events[next]; first && first.type !== EVENT_ID.POP; first = events[next]) {
      const place = read();
      if (event.type === EVENT_ID.SEQUENCE) children.set(String(children.size), place);
      else
        children.set(first.type === EVENT_ID.SCALAR ? getScalarValue(text, first) : "", {
          ...read(),
          offset: place.offset,
        });
    }
    next++;
    return { offset: event.start, children };
  }
  return read();
}

/** Finds lines in JSON or YAML text. The text is indexed on first use, since most runs have no problem to place. */
export function sourceOf(file: string, text: string): Source {
  let root: Place | undefined;
  let breaks: number[] | undefined;
  return {
    file,
    lineOf(path: Path): number | undefined {
      root ??= placesOf(text);
      breaks ??= Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index);
      let place = root;
      for (const key of path) {
        const child = place.children?.get(String(key));
        if (!child) break;
        place = child;
      }
      return breaks.findLastIndex((offset) => offset < place.offset) + 2;
    },
  };
}
