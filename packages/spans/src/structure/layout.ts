// The one place that asks a Structure's outline about a passage, and the fallback where that is not sure.

import { indentationBefore, indentationOf, isBlank, type Range } from "@spanedit/core";
import {
  awaited,
  firstVisibleFrom,
  isLineStart,
  lastVisibleIn,
  lineEndAt,
  lineStartAt,
  messageOf,
  type Passage,
  RefusalError,
  restOfLine,
  throwRefusal,
  type Vicinity,
  visibleLines,
  type Work,
} from "@spanedit/core/internal";
import { type Block, type HeadPart, type Outline, topOf } from "../contract/structure.js";
import { type Dialect, dialectOf } from "./dialect.js";
import { Fallback, withoutLeadingParts } from "./fallback.js";
import { unitNear } from "./unit.js";
import { depthOf, linesTouchedBy, withoutBlankEdges } from "./whole-lines.js";

const ABOUT_THE_FILE =
  /^(?:#!|\/[/*]!|\/\/\/ <reference|#.*coding[:=]|\/\/ ?(?:go:build|@ts-nocheck))/;
const ABOUT_MANY_LINES =
  /^\W+(?:frozen_string_literal|eslint-(?:dis|en)able(?!-)|@flow\b|(?:end)?region\b)/;
const LICENCE = /\b(?:copyright|licen[cs]ed?|spdx)\b/i;
const HOLDS_MEMBERS =
  /\b(?:class|impl|interface|mod|module|namespace|object|struct|trait|describe)\b/;
const COMMENT = /^(?:\/[/*]|#|--|<!--|=beg)/;
const DOCUMENTATION = /^\/(?:\*\*|\/\/)/;

export function isDocumentation(text: string, { start }: Range): boolean {
  return DOCUMENTATION.test(text.slice(start, start + 3));
}

function refuseStructure(thrown: unknown): never {
  if (thrown instanceof RefusalError) throw thrown;
  throwRefusal(
    "STRATEGY_ERROR",
    `The structure failed, so nothing was changed: ${messageOf(thrown)}`,
  );
}

/** Waits for a structure's answer, and says so if it fails. */
export function* askStructure<Answer>(ask: () => Answer | Promise<Answer>): Work<Answer> {
  try {
    return yield* awaited(ask());
  } catch (thrown) {
    refuseStructure(thrown);
  }
}

/** Its offsets are those of its passage. */
export class Layout {
  readonly passage: Passage;
  readonly text: string;
  /** Whether the text goes on below the passage. */
  readonly isCut: boolean;
  readonly dialect: Dialect;
  readonly #outline: Outline | undefined;
  readonly #fallback: Fallback;

  constructor({ passage, isCut }: Vicinity, path: string, outline?: Outline) {
    this.dialect = dialectOf(path);
    this.passage = passage;
    this.text = passage.text;
    this.isCut = isCut;
    this.#outline = outline;
    this.#fallback = new Fallback(passage.text);
  }

  /** The blocks that hold `offset`, from the innermost outwards. */
  *blocksAt(offset: number): Generator<Block> {
    try {
      for (const block of this.#outline?.blocksAt(offset) ?? this.#fallback.blocksAt(offset)) {
        const { start, end } = block;
        if (
          !(topOf(block) >= 0 && topOf(block) <= start && start < end && end <= this.text.length)
        ) {
          throw new RangeError(
            `${start} to ${end} is not a block of a text of ${this.text.length}.`,
          );
        }
        const trimmed = { ...block, head: this.#ownHead(block.head ?? []) };
        if (offset >= lineStartAt(this.text, topOf(trimmed))) yield trimmed;
      }
    } catch (thrown) {
      refuseStructure(thrown);
    }
  }

  innermostAt(offset: number, test: (block: Block) => boolean = () => true): Block | undefined {
    for (const block of this.blocksAt(offset)) if (test(block)) return block;
    return undefined;
  }

  /** The string or the comment that goes on at both sides of `offset`. */
  literalAcross(offset: number): Range | undefined {
    const literal = this.#literalAt(offset);
    return literal && literal.start < offset && offset < literal.end ? literal : undefined;
  }

  commentAt(offset: number): Range | undefined {
    const literal =
      offset < this.text.length && !this.dialect.isMarkdown ? this.#literalAt(offset) : undefined;
    return literal && this.#isComment(literal) ? literal : undefined;
  }

  /** Where the last code above `offset` ends. Comments and whitespace are stepped over. */
  codeEndBefore(offset: number): number {
    for (let end = offset; ; ) {
      const last = lastVisibleIn(this.text, { start: 0, end });
      if (last >= end || isBlank(this.text.charAt(last))) return 0;
      const comment = this.commentAt(last);
      if (!comment || comment.start > last) return last + 1;
      end = comment.start;
    }
  }

  /** Where the first code from `offset` on starts, or else the text's end. */
  codeStartFrom(offset: number): number {
    for (let start = firstVisibleFrom(this.text, offset); ; ) {
      const comment = this.commentAt(start);
      if (!comment || comment.end <= start) return start;
      start = firstVisibleFrom(this.text, comment.end);
    }
  }

  /** One level of indentation, for lines that are at `depth` near `offset`. */
  unitAt(offset: number, depth: string): string {
    return unitNear(this.text, offset, depth) ?? this.dialect.usualUnit;
  }

  /** The whole lines of a block, with its head. */
  linesOf(block: Block): Range {
    return linesTouchedBy(this.text, { start: topOf(block), end: block.end });
  }

  /** Its lines, without the blank ones that end a section. */
  filledLinesOf(block: Block): Range {
    return withoutBlankEdges(this.text, this.linesOf(block));
  }

  /** Whether nothing but a comma, a semicolon or a comment shares a line with the block. */
  fillsItsLines(block: Block): boolean {
    const { text } = this;
    if (indentationBefore(text, topOf(block)) === undefined) return false;
    const lineEnd = isLineStart(text, block.end) ? block.end : lineEndAt(text, block.end);
    const rest = text.slice(block.end, lineEnd).replace(/^[\s,;]*/, "");
    const comment = rest === "" ? undefined : this.literalAcross(lineEnd - rest.length + 1);
    const isComment = comment !== undefined && /^(?:[/#]|--|<!)/.test(rest);
    return (
      rest === "" ||
      (isComment && comment.end <= lineEnd && isBlank(text.slice(comment.end, lineEnd)))
    );
  }

  isOnOneLine({ start, end }: Range): boolean {
    return lineEndAt(this.text, start) >= lastVisibleIn(this.text, { start, end });
  }

  /** The signs of a section's heading, such as "##" or "[". Undefined for any other block. */
  headingOf({ start, name }: Block): string | undefined {
    return name && /^#+(?= )|^\[(?=.*\]\s*(?:#.*)?$)/.exec(restOfLine(this.text, start))?.[0];
  }

  /** Whether it is a heading with what follows, at the same depth. */
  isSection(block: Block): boolean {
    const opening = restOfLine(this.text, block.start);
    return this.headingOf(block) !== undefined || this.isCellHeading(opening);
  }

  isCellHeading(line: string): boolean {
    return this.dialect.hasCells === true && this.dialect.heading?.test(line) === true;
  }

  /** Whether a case label starts at `offset`, directly below one that has no body of its own. */
  sharesBodyAt(offset: number): boolean {
    const { text } = this;
    if (!/^(?:case|default)\b/.test(text.slice(offset, offset + 8))) return false;
    const above = lineStartAt(text, lastVisibleIn(text, { start: 0, end: offset }));
    return above < offset && /^\s*(?:case\b.*|default):\s*$/.test(restOfLine(text, above));
  }

  /** Whether it is a class or the like, which holds definitions and not statements. */
  holdsMembers({ start }: Block): boolean {
    return HOLDS_MEMBERS.test(restOfLine(this.text, start));
  }

  depthOf(block: Block): string {
    return indentationOf(restOfLine(this.text, lineStartAt(this.text, block.start)));
  }

  /** Whether its head would be wrong above anything else. A comment on a paragraph would not. */
  ownsHead({ head = [], isDefinition }: Block): boolean {
    return head.some(
      (part) => isDefinition || part.kind !== "comment" || isDocumentation(this.text, part),
    );
  }

  /** Whether newText declares the block again below some other code, which would then get its head. */
  givesHeadAway(block: Block, newText: string): boolean {
    if (!block.name || !this.ownsHead(block)) return false;
    const name = this.text.slice(block.name.start, block.name.end);
    const code = withoutLeadingParts(newText).trimStart();
    const [first = "", ...later] = visibleLines(code);
    const declared = `${this.text.slice(block.start, block.name.start).match(/\S*\s*$/)?.[0]}${name}`;
    const hasName = (line: string): boolean => line.split(/[^\p{L}\p{N}_$]+/u).includes(name);
    const depth = Math.max(this.depthOf(block).length, depthOf(newText).length);
    const declaresIt = (line: string): boolean =>
      hasName(line) && line.includes(declared) && indentationOf(line).length <= depth;
    return !hasName(first) && later.some(declaresIt);
  }

  #isComment({ start }: Range): boolean {
    return COMMENT.test(this.text.slice(start, start + 4));
  }

  #literalAt(offset: number): Range | undefined {
    try {
      const literal = this.#outline?.literalAt?.(offset);
      // A comment is read rightly even where the code around it does not parse.
      if (literal && this.#isComment(literal)) return literal;
      const isParsed = this.#outline?.literalAt && this.#outline.blocksAt(offset);
      return isParsed ? literal : this.#fallback.literalAt(offset);
    } catch (thrown) {
      refuseStructure(thrown);
    }
  }

  /** A directive, and a licence at the top of the file, belong to no block. */
  #ownHead(head: readonly HeadPart[]): readonly HeadPart[] {
    const { text } = this;
    const firstOther = head.findIndex(({ kind }) => kind !== "comment");
    const comments = firstOther === -1 ? head : head.slice(0, firstOther);
    const textOf = ({ start, end }: Range): string => text.slice(start, end);
    const isDirective = (part: HeadPart): boolean =>
      ABOUT_THE_FILE.test(textOf(part)) || ABOUT_MANY_LINES.test(textOf(part));
    const directiveCount = comments.findLastIndex(isDirective) + 1;

    const [first] = comments;
    const isAtTop =
      first &&
      this.passage.offset === 0 &&
      first.start < 100 &&
      /^\ufeff?(?:#!.*)?\W*(?:php\s*)?$/.test(text.slice(0, first.start));
    const notice = first && textOf(first).startsWith("/*") ? [first] : comments;
    const isLicence = isAtTop && notice.some((part) => LICENCE.test(textOf(part)));
    return head.slice(Math.max(directiveCount, isLicence ? notice.length : 0));
  }
}
