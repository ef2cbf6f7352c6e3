// A block's head: the decorators and the comments that belong to the line that opens it.

import { indentationOf, isBlank, type Range } from "@spanedit/core";
import { nextLineStart, previousLineStart, restOfLine } from "@spanedit/core/internal";
import { Brackets } from "./brackets.js";
import { codeLines } from "./code-lines.js";
import type { Dialect } from "./dialects.js";
import { ONLY_MODIFIERS, OPERATOR_AT_END } from "./line-shapes.js";

/** One comment, or one run of decorators, as whole lines. */
export interface HeadPart extends Range {
  readonly kind: "comment" | "decorator";
}

export interface Head {
  /** From the top down. */
  readonly parts: readonly HeadPart[];
  readonly doubt?: string;
}

/** How far up the start of a decorator or a comment is looked for. */
const MAX_PART_LINES = 2_000;
const ABOUT_THE_FILE =
  /^(?:#!|\/[/*]!|\/\/\/ <reference|#.*coding[:=]|\/\/ ?(?:go:build|@ts-nocheck))/;
const ABOUT_MANY_LINES =
  /^\W+(?:frozen_string_literal|eslint-(?:dis|en)able(?!-)|@flow\b|(?<=#)(?:end)?region\b)/;
export const DOCUMENTATION: RegExp = /^\s*\/(?:\*\*|\/\/)/;
const LICENCE = /\b(?:copyright|licen[cs]ed?|spdx)\b/i;
const COMMENT_OF_ANY_DIALECT = /^(?:\/\/|#(?: |$)|--|\*[ /]|<!--|;)|(?:\*\/|-->)$/;

/** The one comment or the one run of decorators that starts on the line at `start`, if any. */
function partFrom(text: string, start: number, dialect: Dialect): HeadPart | undefined {
  const brackets = new Brackets();
  let outermost = "";
  for (const line of codeLines(text, start, dialect)) {
    if (line.start === start) {
      const mayBePart = line.code === "" || dialect.decorators?.start.test(line.code);
      if (line.written === "" || !mayBePart) return undefined;
    }
    outermost += brackets.read(line.code);
    if (line.leavesOpen || !brackets.areClosed) continue;
    if (outermost === "") return { kind: "comment", start, end: line.end };
    const isDecorator = dialect.decorators?.whole.test(outermost);
    return isDecorator ? { kind: "decorator", start, end: line.end } : undefined;
  }
  return undefined;
}

/** The part whose last line starts at `lastLine`. */
function partUpTo(text: string, lastLine: number, dialect: Dialect): HeadPart | undefined {
  const end = nextLineStart(text, lastLine);
  const written = restOfLine(text, lastLine);
  const mayEndComment = written.includes("*/");
  const mayEndDecorator = /[)\]]/.test(written);
  let start = lastLine;
  for (let count = 0; count < MAX_PART_LINES; count++) {
    const line = restOfLine(text, start).trimStart();
    const mayStartIt =
      (mayEndComment && line.startsWith("/*")) ||
      (mayEndDecorator && dialect.decorators?.start.test(line));
    const part = mayStartIt ? partFrom(text, start, dialect) : undefined;
    if (part?.end === end) return part;
    const above = previousLineStart(text, start);
    // A decorator may hold others, but no comment holds another.
    const isHopeless = !mayEndDecorator && (!mayEndComment || part !== undefined);
    if (above === start || isHopeless) break;
    start = above;
  }
  const onOneLine = partFrom(text, lastLine, dialect);
  return onOneLine?.end === end ? onOneLine : undefined;
}

/** The parts from `start` down, as far as they follow each other. */
export function partsFrom(text: string, start: number, dialect: Dialect): HeadPart[] {
  const parts: HeadPart[] = [];
  let part = partFrom(text, start, dialect);
  while (part) {
    parts.push(part);
    part = partFrom(text, part.end, dialect);
  }
  return parts;
}

/**
 * Whether the line at `start` may belong to the declaration below it, although it is neither a
 * comment nor a decorator.
 */
function mayContinueBelow(text: string, start: number, dialect: Dialect): boolean {
  const [line] = codeLines(restOfLine(text, start), 0, dialect);
  if (!line || dialect.endsBy === "indentation") return false;
  const { code } = line;
  const isForeignComment = COMMENT_OF_ANY_DIALECT.test(code) && !/^[;*].*[;{}]$/.test(code);
  const isForeignDecorator = /^(?:@|#\[)/.test(code) && !dialect.decorators?.start.test(code);
  if (isForeignComment || isForeignDecorator) return true;
  if (line.isMisread) return false;
  if (dialect.commaContinuesItem && code.endsWith(",")) return true;
  if (dialect.endsBy === "semicolon") return !/^[#<]|[;{}:,([]$/.test(code);
  return OPERATOR_AT_END.test(code) || ONLY_MODIFIERS.test(code);
}

/** A licence notice at the very top belongs to the file, even if no blank line follows it. */
function withoutLicence(text: string, parts: readonly HeadPart[]): readonly HeadPart[] {
  const [first] = parts;
  if (!first) return parts;
  const above = previousLineStart(text, first.start);
  const isAtTop = above === first.start || ABOUT_THE_FILE.test(restOfLine(text, above));
  if (!isAtTop) return parts;
  const comments = parts.filter(({ kind }) => kind === "comment");
  const isBlockComment = restOfLine(text, first.start).startsWith("/*");
  const notice = isBlockComment ? [first] : comments;
  const isLicence = notice.some(({ start, end }) => LICENCE.test(text.slice(start, end)));
  return isLicence ? parts.filter((part) => !notice.includes(part)) : parts;
}

/** A blank line sets a comment apart from the block. It does not set a decorator apart. */
export function headOf(text: string, opening: number, dialect: Dialect): Head {
  const indentation = indentationOf(restOfLine(text, opening));
  const upwards: HeadPart[] = [];
  let attachedCount = 0;
  let isAttached = true;
  let start = opening;
  for (let above = previousLineStart(text, start); above < start; ) {
    const line = restOfLine(text, above);
    if (isBlank(line)) {
      isAttached = false;
      start = above;
    } else {
      const part = partUpTo(text, above, dialect);
      if (!part && isAttached && mayContinueBelow(text, above, dialect)) {
        return { parts: [], doubt: "the line above it may belong to it" };
      }
      const firstLine = part ? restOfLine(text, part.start) : "";
      const written = firstLine.trimStart();
      if (!part || ABOUT_THE_FILE.test(written) || ABOUT_MANY_LINES.test(written)) break;
      const isLevel = indentationOf(firstLine) === indentation;
      // A more deeply indented comment belongs to the block above, unless it is a doc comment or
      // another comment continues it below.
      const mayBeOwn =
        !firstLine.startsWith(indentation) ||
        DOCUMENTATION.test(firstLine) ||
        upwards.at(-1)?.kind === "comment";
      if (part.kind === "comment" && !isLevel && isAttached && mayBeOwn) {
        return { parts: [], doubt: "the comment above it stands at another depth" };
      }
      isAttached = part.kind === "decorator" || (isAttached && isLevel);
      upwards.push(part);
      if (isAttached) attachedCount = upwards.length;
      start = part.start;
    }
    above = previousLineStart(text, start);
  }
  return { parts: withoutLicence(text, upwards.slice(0, attachedCount).reverse()) };
}
