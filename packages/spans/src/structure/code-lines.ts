import { indentationOf, type Range } from "@spanedit/core";
import { lineEndAt, nextLineStart } from "@spanedit/core/internal";
import type { Dialect } from "./dialects.js";

/** A line, from its start to that of the next. */
export interface CodeLine extends Range {
  readonly indentation: string;
  /** The line as it is written, trimmed. */
  readonly written: string;
  /** The trimmed line without its comments, and with "" in place of each string. */
  readonly code: string;
  /** The string or comment that an earlier line has left open. */
  readonly startsIn: "string" | "comment" | undefined;
  readonly leavesOpen: boolean;
  /** It has a quote or a comment that nothing closes, so the dialect has been misread. */
  readonly isMisread: boolean;
}

interface Token extends Range {
  readonly kind: "string" | "comment" | "unclosed";
}

function nextToken(text: string, from: number, { opaque }: Dialect): Token | undefined {
  opaque.lastIndex = from;
  const found = opaque.exec(text);
  if (!found) return undefined;
  const range = { start: found.index, end: opaque.lastIndex };
  if (found.groups?.unclosed) return { ...range, kind: "unclosed" };
  return { ...range, kind: found.groups?.comment ? "comment" : "string" };
}

/** The lines from `from` on, which is taken to be outside any string or comment. */
export function* codeLines(text: string, from: number, dialect: Dialect): Generator<CodeLine> {
  let token = nextToken(text, from, dialect);
  for (let start = from; start < text.length; start = nextLineStart(text, start)) {
    const lineEnd = lineEndAt(text, start);
    const carried = token && token.start < start ? token.kind : undefined;
    let code = "";
    let offset = start;
    let isMisread = false;
    while (token && token.start < lineEnd) {
      code += text.slice(offset, token.start) + (token.kind === "comment" ? " " : '""');
      isMisread ||= token.kind === "unclosed";
      offset = token.end;
      if (offset > lineEnd) break;
      token = nextToken(text, offset, dialect);
    }
    const line = text.slice(start, lineEnd);
    yield {
      start,
      end: nextLineStart(text, start),
      indentation: indentationOf(line),
      written: line.trim(),
      code: (code + text.slice(offset, lineEnd)).trim(),
      startsIn: carried === "unclosed" ? undefined : carried,
      leavesOpen: offset > lineEnd,
      isMisread,
    };
  }
}
