// Finds the lines that belong to the line which a hunk names after @@. This is not core's
// `blockAt`, on purpose. That one decides which text is replaced, so it reads brackets and strings,
// and refuses in doubt. This one only narrows a search, so it always answers, from indentation
// alone: a wrong answer costs no more than a refusal.

import { indentationOf, isBlank } from "@spanedit/core";
import type { Lines } from "@spanedit/core/internal";
import { isMarkdown } from "@spanedit/spans/internal";

interface Dialect {
  /** Returns undefined for a line that says nothing about the nesting, such as a comment. */
  depthOf(line: string): number | undefined;
  /** What opens and closes a stretch whose lines may stand at any depth. */
  readonly quotes: RegExp;
}

const HEADING = /^#{1,6}(?=\s)/;
const UNDER_ALL_HEADINGS = 7;
/** Comments, preprocessor lines and labels often stand further out than the code around them. */
const STANDS_ANYWHERE = /^\s*(?:#|\/\/|\/?\*|(?:public|private|protected)[ \w]*:\s*$)/;
const CONTINUES_BLOCK =
  /^\s*(?:[)\]}{]|<\/|(?:end|fi|done|else|elif|elsif|except|catch|finally|rescue|where)\b)/;
const DECORATOR = /^\s*@[\w.]+(?:\(|\s*$)/;

const CODE: Dialect = {
  depthOf: (line) => (STANDS_ANYWHERE.test(line) ? undefined : indentationOf(line).length),
  quotes: /"""|'''|(?<![\\"'])`(?!["'])/g,
};
const MARKDOWN: Dialect = {
  depthOf: (line) => HEADING.exec(line)?.[0].length ?? UNDER_ALL_HEADINGS,
  quotes: /^\s*(?:```|~~~)/g,
};
const SECTIONS: Dialect = {
  depthOf: (line) => (line.startsWith("[") ? 0 : 1),
  quotes: /"""|'''/g,
};

function dialectOf(path: string): Dialect {
  if (isMarkdown(path)) return MARKDOWN;
  return /\.(?:ini|toml|cfg)$/i.test(path) ? SECTIONS : CODE;
}

/**
 * Answers questions about the nesting of a text's lines. It caches its answers, so it is valid only
 * until the text changes.
 */
export class Outline {
  readonly lines: Lines;
  readonly #dialect: Dialect;
  readonly #ends = new Map<number, number>();
  readonly #openers = new Map<number, number | undefined>();

  constructor(lines: Lines, path: string) {
    this.lines = lines;
    this.#dialect = dialectOf(path);
  }

  /** The last line of the block that `line` opens. That is `line` itself, if it opens none. */
  endOfBlock(line: number): number {
    const end = this.#ends.get(line) ?? this.#scanBlock(line);
    this.#ends.set(line, end);
    return end;
  }

  /** The end of the block that `line` opens, or else of the one that it stands in. */
  endOfOwnOrOuterBlock(line: number): number {
    const end = this.endOfBlock(line);
    if (end > line) return end;
    const opener = this.openerOf(line);
    return opener === undefined ? Infinity : Math.max(line, this.endOfBlock(opener));
  }

  /** The line that opens the block in which `line`, or the first visible line from it, stands. */
  openerOf(line: number): number | undefined {
    let first = line;
    while (first < this.lines.count && isBlank(this.lines.at(first))) first++;
    const depth = this.#ownDepth(first);
    let opener: number | undefined;
    for (let above = first - 1; above >= 1 && depth > 0 && opener === undefined; above--) {
      const depthAbove = this.#depthAt(above) ?? Infinity;
      if (depthAbove < depth) opener = above;
      // A line at the same depth has the same opener. Reusing it keeps many hunks in one block
      // linear.
      else if (depthAbove === depth && this.#openers.has(above)) return this.#openers.get(above);
    }
    this.#openers.set(first, opener);
    return opener;
  }

  #depthAt(line: number): number | undefined {
    const text = this.lines.at(line);
    return isBlank(text) ? undefined : this.#dialect.depthOf(text);
  }

  #ownDepth(line: number): number {
    return this.#depthAt(line) ?? indentationOf(this.lines.at(line)).length;
  }

  /** The quote that is open after `line`, given the one that was open before it. */
  #quoteAfter(line: number, quoteBefore: string | undefined): string | undefined {
    if (quoteBefore === undefined && this.#depthAt(line) === undefined) return undefined;
    let open = quoteBefore;
    for (const [quote] of this.lines.at(line).matchAll(this.#dialect.quotes)) {
      if (open === undefined) open = quote.trim();
      else if (open === quote.trim()) open = undefined;
    }
    return open;
  }

  #scanBlock(opener: number): number {
    const { lines } = this;
    const depth = this.#ownDepth(opener);
    let end = opener;
    let quote = this.#quoteAfter(opener, undefined);
    let endBeforeQuote = opener;
    let isDecorating = DECORATOR.test(lines.at(opener));
    for (let line = opener + 1, count = lines.count; line <= count; line++) {
      if (quote === undefined) {
        const lineDepth = this.#depthAt(line);
        const text = lines.at(line);
        if (lineDepth === undefined) {
          if (!isBlank(text) && indentationOf(text).length > depth) end = line;
          continue;
        }
        const continues = this.#dialect === CODE && CONTINUES_BLOCK.test(text);
        if (lineDepth < depth || (lineDepth === depth && !continues && !isDecorating)) break;
        if (lineDepth === depth && !continues) isDecorating = DECORATOR.test(text);
        endBeforeQuote = line;
      }
      end = line;
      quote = this.#quoteAfter(line, quote);
    }
    // A quote that never closes was not really a quote, and must not pull the rest of the file into
    // the block.
    return quote === undefined ? end : endBeforeQuote;
  }
}
