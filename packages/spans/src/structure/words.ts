// Where a name starts and ends. This needs no parser, so a rename loads none.

import type { Range } from "@spanedit/core";
import type { Structure } from "../contract/structure.js";

/** A name may hold "$" in any other file, as it may in JavaScript, Java and PHP. */
const WORD_CHARACTERS: readonly (readonly [RegExp, string])[] = [
  [/\.(?:s?css|sass|less|html?|xml|svg|ya?ml|toml|ini|cfg|clj[sc]?|el|lisp|scm)$/i, "-"],
  [/\.(?:(?:ba|z|k)?sh|kts?|groovy|gradle|scala|dart|p[lm]|ps1|tcl|mk|mdx?|txt|pyi?|go|rs)$/i, ""],
  [/(?:^|[\\/])(?:Makefile|Dockerfile|\.env[\w.]*|\.\w+rc)$/i, ""],
];
const WORD_CHARACTER = /[\p{L}\p{N}\p{M}_]/u;
const ESCAPE = /^(?:[abefnrtv0dswBDSW]|x[\da-f]{2}|u[\da-fA-F]{4})$/;

export class Words {
  readonly #extra: string;

  constructor(path: string, structure: Structure | undefined) {
    const usual = WORD_CHARACTERS.find(([pattern]) => pattern.test(path))?.[1] ?? "$";
    this.#extra = structure?.wordCharacters?.(path) ?? usual;
  }

  /** Whether an edge of the range falls inside a name. */
  cutsName(text: string, { start, end }: Range): boolean {
    return [start, end].some((edge) => this.#endsAt(text, edge) && this.#startsAt(text, edge));
  }

  /** Whether the range touches no other character of a name, and is not an escape such as `\n`. */
  standsAlone(text: string, { start, end }: Range): boolean {
    if (isEscaped(text, start) && ESCAPE.test(text.slice(start, end))) return false;
    const followsEscape = /[nrt]/.test(text.charAt(start - 1)) && isEscaped(text, start - 1);
    return (followsEscape || !this.#endsAt(text, start)) && !this.#startsAt(text, end);
  }

  // Two units hold any one character.
  #endsAt(text: string, offset: number): boolean {
    return this.#isOfName([...text.slice(Math.max(0, offset - 2), offset)].at(-1));
  }

  #startsAt(text: string, offset: number): boolean {
    // In a template, "${" is no part of the word before it.
    return !text.startsWith("${", offset) && this.#isOfName([...text.slice(offset, offset + 2)][0]);
  }

  #isOfName(character: string | undefined): boolean {
    return (
      character !== undefined && (WORD_CHARACTER.test(character) || this.#extra.includes(character))
    );
  }
}

function isEscaped(text: string, offset: number): boolean {
  let start = offset;
  while (text[start - 1] === "\\") start--;
  return (offset - start) % 2 === 1;
}

/** The word that a text starts with, or else the signs of a heading, or else one character. */
export function firstTokenOf(text: string): string {
  return /[\p{L}\p{N}_$]+|#+|\S/u.exec(text)?.[0] ?? "";
}
