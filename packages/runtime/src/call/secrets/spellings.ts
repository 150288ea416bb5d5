import { escapeRegExp } from "./spans.ts";

/** A secret whose value is known, such as a configured key. */
export interface KnownSecret {
  text: string;
  /** Matches it however its characters are escaped. */
  spellings: RegExp;
  /** Long enough to be found inside a word. A shorter secret would shred ordinary text. */
  isDistinctive: boolean;
}

const DISTINCTIVE_LENGTH = 8;
/** A pattern for a longer secret would be slow to compile, or too large to. It is matched in pieces. */
const MAX_PIECE_LENGTH = 256;

const ENTITIES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };

function hexInAnyCase(code: number, digits: number): string {
  const hex = code.toString(16).padStart(digits, "0");
  return hex.replace(/[a-f]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
}

/** A pattern for one character as it is written plainly, in a URL or form, in JSON, and in HTML or XML. */
function spellCharacter(character: string): string {
  if (/[a-z\d]/i.test(character)) return character;
  const codePoint = character.codePointAt(0) ?? 0;
  const bytes = [...new TextEncoder().encode(character)];
  const units = character.split("").map((unit) => unit.charCodeAt(0));
  const spellings = [
    bytes.map((byte) => `%(?:25)?${hexInAnyCase(byte, 2)}`).join(""),
    units.map((unit) => `\\\\u${hexInAnyCase(unit, 4)}`).join(""),
    `&#(?:0*${codePoint}|[xX]0*${hexInAnyCase(codePoint, 1)});`,
    escapeRegExp(JSON.stringify(character).slice(1, -1)),
  ];
  if (ENTITIES[character]) spellings.push(`&${ENTITIES[character]};`);
  if (character === "/") spellings.push("\\\\/");
  if (character === " ") spellings.push("\\+");
  // UTF-8 that was read as Latin-1, and the other way round.
  if (bytes.length > 1) spellings.push(String.fromCharCode(...bytes), "\ufffd");
  spellings.push(escapeRegExp(character));
  return `(?:${[...new Set(spellings)].join("|")})`;
}

function compileSecret(text: string): KnownSecret[] {
  const characters = [...text];
  if (characters.length > MAX_PIECE_LENGTH) {
    // The halves overlap, so that they are redacted as one.
    const middle = characters.length >> 1;
    return [characters.slice(0, middle + 1), characters.slice(middle)].flatMap((half) => compileSecret(half.join("")));
  }
  const source = characters.map(spellCharacter).join("");
  const isDistinctive = text.length >= DISTINCTIVE_LENGTH;
  const spellings = new RegExp(isDistinctive ? source : `(?<!\\w)${source}(?!\\w)`, "g");
  return [{ text, spellings, isDistinctive }];
}

/** Prepares secrets to be found in any of their spellings. */
export function listSpellings(secrets: readonly string[]): KnownSecret[] {
  return [...new Set(secrets)].filter(Boolean).flatMap(compileSecret);
}
