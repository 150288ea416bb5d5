import { Failure } from "../../contract/failure.ts";
import { parseJson } from "../../util/json.ts";

export interface LineReader {
  write(chunk: Buffer): void;
  end(): void;
}

/** Hands over JSON lines as they arrive, holding no more than one. */
export function readLines(maxLineLength: number, onItem: (item: unknown) => void): LineReader {
  const decoder = new TextDecoder();
  let unfinished = "";
  const take = (line: string): void => {
    if (!line.trim()) return;
    const item = parseJson(line);
    if (item === undefined) {
      throw new Failure("malformed", "The reply is not JSON lines. Check that the URL is the API's own.");
    }
    onItem(item);
  };
  return {
    write(chunk) {
      const lines = decoder.decode(chunk, { stream: true }).split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      lines.forEach(take);
      if (unfinished.length > maxLineLength) {
        throw new Failure("too-large", `One line of the reply is over ${maxLineLength} bytes.`);
      }
    },
    end: () => take(unfinished + decoder.decode()),
  };
}
