// Searches text for an overlay's `secretText` patterns.

export type Span = readonly [start: number, end: number];
type Search = (text: string) => Iterable<Span>;

// Its keys come from generated code alone, so it is bounded.
const searches = new Map<string, Search>();

function compileForJavaScript(source: string): Search {
  const pattern = new RegExp(source, "dgm");
  return function* search(text) {
    if (text.search(pattern) < 0) return;
    for (const { indices } of text.matchAll(pattern)) {
      const span = indices?.[1] ?? indices?.[0];
      if (span) yield span;
    }
  };
}

/** Has RE2 search for a pattern that could backtrack, and gives the pattern back. Only its callers load the engine. */
export async function searchInLinearTime(source: string, re2Source: string): Promise<string> {
  const { RE2JS } = await import("re2js");
  const pattern = RE2JS.compile(re2Source);
  searches.set(source, function* search(text) {
    const matcher = pattern.matcher(text);
    while (matcher.find()) {
      const group = matcher.groupCount() > 0 && matcher.start(1) >= 0 ? 1 : 0;
      yield [matcher.start(group), matcher.end(group)];
    }
  });
  return source;
}

/** Where the pattern's first group matched, or else the whole pattern. */
export function findSpans(text: string, source: string): Iterable<Span> {
  const search = searches.get(source) ?? compileForJavaScript(source);
  searches.set(source, search);
  return search(text);
}
