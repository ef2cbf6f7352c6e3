import type { Span } from "@spanedit/core";
import { splitsPair, withoutByteOrderMark } from "@spanedit/core/internal";
import type { CommittedFile } from "@spanedit/editor";
import type { TextDocumentContentChangeEvent } from "vscode-languageserver-protocol";
import { Positions } from "./positions.js";

const MAX_INCREMENTAL_CHANGES = 500;

/**
 * A file's change as a server sees it: without the byte order mark, which is no part of a document.
 */
export interface Revision {
  readonly before: string;
  readonly after: string;
  readonly spans: readonly Span[];
}

export function revisionOf(file: Pick<CommittedFile, "before" | "after" | "spans">): Revision {
  const before = withoutByteOrderMark(file.before ?? "");
  const after = withoutByteOrderMark(file.after ?? "");
  const mark = (file.before ?? "").length - before.length;
  const newMark = (file.after ?? "").length - after.length;
  const touchesMark = mark !== newMark || (file.spans[0]?.start ?? mark) < mark;
  if (touchesMark) {
    return {
      before,
      after,
      spans: [{ start: 0, end: before.length, newStart: 0, newEnd: after.length }],
    };
  }
  const spans = file.spans.map(({ start, end, newStart, newEnd }) => ({
    start: start - mark,
    end: end - mark,
    newStart: newStart - mark,
    newEnd: newEnd - mark,
  }));
  return { before, after, spans };
}

/** Last first, so that each range is still right when a server comes to it. */
export function incrementalChanges(
  { before, after, spans }: Revision,
  encoding: string | undefined,
): TextDocumentContentChangeEvent[] {
  // No position lies inside a CRLF, so a change that parts or forms one is sent as the whole text.
  const hasNoPosition = ({ start, end, newStart, newEnd }: Span): boolean =>
    splitsPair(before, start) ||
    splitsPair(before, end) ||
    splitsPair(after, newStart) ||
    splitsPair(after, newEnd);
  if (spans.length > MAX_INCREMENTAL_CHANGES || spans.some(hasNoPosition)) return [{ text: after }];
  const positions = new Positions(before, encoding);
  return spans.toReversed().map(({ start, end, newStart, newEnd }) => ({
    range: { start: positions.positionAt(start), end: positions.positionAt(end) },
    text: after.slice(newStart, newEnd),
  }));
}
