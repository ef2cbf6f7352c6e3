// Reads a text of any language as lines of code, without the strings and comments that most have.

import { indentationBefore, type Range } from "@spanedit/core";
import {
  BYTE_ORDER_MARK,
  countWhile,
  firstVisibleFrom,
  lineEndAt,
  lineStartAt,
  nextLineStart,
} from "@spanedit/core/internal";

/** A line that is not blank, from its first visible character to its last. */
export interface CodeLine extends Range {
  readonly indentation: string;
  readonly written: string;
  /** The line without its comments, and with "" in place of each string. */
  readonly code: string;
  /** The string or the comment that an earlier line has left open. */
  readonly startsIn: Literal | undefined;
  readonly followsBlank: boolean;
}

interface Literal extends Range {
  readonly isComment: boolean;
}

const COMMENTS = [
  String.raw`(?<![\w*./])\/\*[^]*?(?:\*\/|(?![^]))`,
  "<!--[^]*?(?:-->|(?![^]))",
  String.raw`^=(?:pod|head\d|begin)\b[^]*?(?:^=(?:cut|end)\b|(?![^]))`,
  String.raw`(?<![:\\])\/\/.*`,
  String.raw`(?<!\S)(?:#(?![\w[{])|--+(?![\w(>])).*`,
  // A line for a preprocessor says as little about the nesting as a comment does.
  String.raw`#(?<=^[ \t]*#)(?!\[).*(?<![{,;])$`,
];
const STRINGS = [
  String.raw`(?<fence>"""|'''|\$(?<=\b(?:AS|as|DO)\s+\$)\w*\$(?=\s))[^]*?(?:\k<fence>|(?![^]))`,
  String.raw`(?<!\x60)\x60(?!\x60\x60)(?:[^\x60\\]|\\[^]){0,50000}\x60`,
  String.raw`<<<?[-~]?['"]?(?<word>[A-Z_]{2,})\b[^]{0,50000}?^[ \t]*\k<word>\b`,
  String.raw`"(?:[^"\\\r\n]|\\.){0,50000}"`,
  // After a letter, a single quote is an apostrophe.
  String.raw`(?<!\w)'(?:[^'\\\r\n]|\\.){0,50000}'`,
  // A slash starts a regular expression only where a value may start.
  String.raw`\/(?<=[=(,] ?\/)(?:[^\/\\\r\n[]|\\.|\[(?:[^\]\\\r\n]|\\.){0,200}\]){1,500}\/`,
];
const LITERAL = new RegExp(`(?<comment>${COMMENTS.join("|")})|${STRINGS.join("|")}`, "gm");

/** The lines are read as far as they are asked for. */
export class CodeLines {
  readonly start: number;
  readonly #text: string;
  readonly #lines: CodeLine[] = [];
  readonly #literals: Literal[] = [];
  /** The first literal that has not ended before `#nextLine`. */
  #literal: Literal | undefined;
  #nextLine: number;

  /** `start` must be the start of a line, outside any string or comment. */
  constructor(text: string, start: number) {
    this.start = start;
    this.#text = text;
    this.#nextLine = lineStartAt(text, Math.max(start, text.startsWith(BYTE_ORDER_MARK) ? 1 : 0));
    this.#literal = this.#literalFrom(this.#nextLine);
  }

  get readUntil(): number {
    return this.#nextLine;
  }

  at(index: number): CodeLine | undefined {
    while (index >= this.#lines.length && this.#nextLine < this.#text.length) this.#readLine();
    return this.#lines[index];
  }

  /** The index of the line that holds `offset`, or else of the next one. */
  indexAt(offset: number): number {
    while (this.#nextLine <= offset && this.#nextLine < this.#text.length) this.#readLine();
    return countWhile(this.#lines, ({ end }) => end <= offset);
  }

  literalAt(offset: number): Range | undefined {
    this.indexAt(offset);
    const literal = this.#literals[countWhile(this.#literals, ({ end }) => end <= offset)];
    return literal && literal.start <= offset ? literal : undefined;
  }

  #literalFrom(offset: number): Literal | undefined {
    LITERAL.lastIndex = offset;
    const found = LITERAL.exec(this.#text);
    if (!found) return undefined;
    const literal = {
      start: found.index,
      end: LITERAL.lastIndex,
      isComment: Boolean(found.groups?.comment),
    };
    this.#literals.push(literal);
    return literal;
  }

  #readLine(): void {
    const text = this.#text;
    const start = firstVisibleFrom(text, this.#nextLine);
    const followsBlank = lineStartAt(text, start) > this.#nextLine;
    const lineEnd = lineEndAt(text, start);
    this.#nextLine = nextLineStart(text, lineEnd);
    if (start === text.length) return;

    const startsIn = this.#literal && this.#literal.start < start ? this.#literal : undefined;
    let code = "";
    let offset = start;
    while (this.#literal && this.#literal.start < lineEnd) {
      code += text.slice(offset, this.#literal.start) + (this.#literal.isComment ? " " : '""');
      offset = this.#literal.end;
      if (offset > lineEnd) break;
      this.#literal = this.#literalFrom(offset);
    }
    code = (code + text.slice(offset, lineEnd)).trim();
    const written = text.slice(start, lineEnd).trimEnd();
    const indentation = indentationBefore(text, start) ?? "";
    this.#lines.push({
      start,
      end: start + written.length,
      indentation,
      written,
      code,
      startsIn,
      followsBlank,
    });
  }
}
