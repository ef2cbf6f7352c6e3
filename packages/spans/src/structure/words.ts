// Where a name starts and ends. This needs no parser, so a rename loads none.

import type { Range } from "@spanedit/core";
import type { Structure } from "../contract/structure.js";

const PAGE = /\.(?:html?|vue)$/i;

/** A name may hold "$" in any other file, as it may in JavaScript, Java and PHP. */
const WORD_CHARACTERS: readonly (readonly [RegExp, string])[] = [
  [
    /\.(?:s?css|sass|less|xml|svg|ya?ml|toml|ini|cfg|tf|hcl|mk|clj[sc]?|el|lisp|scm)$|Makefile$/i,
    "-",
  ],
  [PAGE, "-$"],
  [/\.r$/i, "."],
  [/\.(?:hs|mli?)$/i, "'"],
  [/\.(?:(?:ba|z|k)?sh|kts?|groovy|gradle|scala|dart|p[lm]|ps1|tcl|mdx?|txt|pyi?|go|rs)$/i, ""],
  [/(?:^|[\\/])(?:Dockerfile|\.env[\w.]*|\.\w+rc)$/i, ""],
];
const WORD_CHARACTER = /[\p{L}\p{N}\p{M}_]/u;
const ESCAPE = /^(?:[abefnrtv0dswBDSW]|x[\da-f]{2}|u[\da-fA-F]{4})$/;

/** In these, a name may end in "?" or "!". */
const HAS_SUFFIXES = /\.(?:rb|rake|exs?|jl)$/i;

export class Words {
  readonly #extra: string;
  readonly #hasSuffixes: boolean;
  readonly #isPage: boolean;

  constructor(path: string, structure: Structure | undefined) {
    const usual = WORD_CHARACTERS.find(([pattern]) => pattern.test(path))?.[1] ?? "$";
    this.#extra = structure?.wordCharacters?.(path) ?? usual;
    this.#hasSuffixes = HAS_SUFFIXES.test(path);
    this.#isPage = PAGE.test(path);
  }

  /** Whether an edge of the range falls inside a name. */
  cutsName(text: string, { start, end }: Range): boolean {
    return [start, end].some((edge) => this.#endsAt(text, edge) && this.#startsAt(text, edge));
  }

  /** Whether the range is no part of a longer name, and no notation such as `\n`. */
  standsAlone(text: string, { start, end }: Range): boolean {
    if (isNotation(text, { start, end })) return false;
    if (this.#hasSuffixes && /^\w[?!](?!=)/.test(text.slice(end - 1, end + 2))) return false;
    const followsEscape = /[nrt]/.test(text.charAt(start - 1)) && isEscaped(text, start - 1);
    return !this.cutsName(text, { start: followsEscape ? end : start, end });
  }

  // Two units hold any one character.
  #endsAt(text: string, offset: number): boolean {
    return (
      !this.#isMinus(text, offset - 1) &&
      this.#isOfName([...text.slice(Math.max(0, offset - 2), offset)].at(-1))
    );
  }

  #startsAt(text: string, offset: number): boolean {
    // In a template, "${" is no part of the word before it.
    return (
      !text.startsWith("${", offset) &&
      !this.#isMinus(text, offset) &&
      this.#isOfName([...text.slice(offset, offset + 2)][0])
    );
  }

  /** In a page's script, "-" subtracts. */
  #isMinus(text: string, offset: number): boolean {
    if (!this.#isPage || text[offset] !== "-") return false;
    return text.lastIndexOf("<script", offset) > text.lastIndexOf("</script", offset);
  }

  #isOfName(character: string | undefined): boolean {
    return (
      character !== undefined && (WORD_CHARACTER.test(character) || this.#extra.includes(character))
    );
  }
}

/** An escape, a placeholder such as `%s`, a string's prefix, or a part of an attribute's name. */
function isNotation(text: string, { start, end }: Range): boolean {
  const before = text.slice(Math.max(0, start - 2), start);
  const word = text.slice(start, end);
  const after = text.slice(end, end + 40);
  const isLambda = /^(?: \w+)* ->/.test(after);
  if (isEscaped(text, start) && ESCAPE.test(word)) return !isLambda;

  const isPlaceholder = /^[^\w)\]]%$/.test(before) && /^[dfqsv]$/.test(word);
  const opensString = /(?:^|[\s(=[,])$/.test(before) && /^["'][^\s,;)\]]/.test(after);
  const isPrefix = opensString && /^(?:[bfr]|[bf]r|r[bf])$/.test(word);
  const isInAttribute =
    (/^\w-$/.test(before) || after.startsWith("-")) && /^(?:-\w+)*=["{]/.test(after);
  return isPlaceholder || isPrefix || isInAttribute;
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
