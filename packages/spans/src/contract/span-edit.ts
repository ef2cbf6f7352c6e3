import type { Edit } from "@spanedit/core";

/** Where moved or copied lines go. It needs `before` or `after`, unless its file is empty. */
export interface Destination {
  /** Another file. Only an editor takes it. */
  readonly path?: string | undefined;
  readonly before?: string | undefined;
  readonly after?: string | undefined;
  /** Puts the lines before or after the whole block that the text's line opens. */
  readonly block?: boolean | undefined;
  readonly within?: string | readonly string[] | undefined;
  readonly line?: number | undefined;
  /** As in a change, for the file at `path`. */
  readonly ifVersion?: string | undefined;
  readonly encoding?: string | undefined;
}

/** The ways to name a span without retyping it. Each text is matched as oldText is. */
export interface SpanFields {
  /** The span runs from oldText through this text, which must stand only once after it. */
  readonly through?: string | undefined;
  /** The span runs up to this text, which stays, at its own indentation. */
  readonly until?: string | undefined;
  /** The span is the whole block that oldText's line opens. */
  readonly block?: boolean | undefined;
  /** Names the block to search in, or several from the outer to the inner. */
  readonly within?: string | readonly string[] | undefined;
  /** The line, counted from 1, on which the match starts. */
  readonly line?: number | undefined;
  /** The match may not be a part of a longer name. */
  readonly wholeWord?: boolean | undefined;
  /** In place of oldText: newText goes in as whole lines beside this text's lines, or its block. */
  readonly insertBefore?: string | undefined;
  readonly insertAfter?: string | undefined;
  /** In place of newText: where the span's lines go. */
  readonly moveTo?: Destination | undefined;
  readonly copyTo?: Destination | undefined;
}

/** An edit as it is sent, which leaves out oldText if it inserts, and newText if it moves. */
export type SpanEdit = Partial<Edit> &
  SpanFields &
  (
    | { readonly oldText: string; readonly newText: string }
    | { readonly insertBefore: string; readonly newText: string }
    | { readonly insertAfter: string; readonly newText: string }
    | { readonly oldText: string; readonly moveTo: Destination }
    | { readonly oldText: string; readonly copyTo: Destination }
  );

/** A SpanEdit with "" filled in for the text that was left out. */
export type CompleteEdit = Edit & SpanFields;

/** The lines that an edit replaced, deleted, moved or copied without retyping them. */
export interface TakenLines {
  readonly firstLine: number;
  readonly lastLine: number;
  /** The first and the last non-blank line, trimmed and shortened. */
  readonly firstText: string;
  readonly lastText: string;
}

export function isInsertion({ insertBefore, insertAfter }: SpanFields): boolean {
  return insertBefore !== undefined || insertAfter !== undefined;
}

export function destinationOf({ moveTo, copyTo }: SpanFields): Destination | undefined {
  return moveTo ?? copyTo;
}

/** Whether the edit's span includes text that oldText does not show. */
export function reachesBeyondOldText(edit: SpanFields): boolean {
  return edit.through !== undefined || edit.until !== undefined || Boolean(edit.block);
}

/** Whether the edit is a plain replacement, with no span fields. */
export function isPlainEdit(edit: SpanFields): boolean {
  const isNarrowed = edit.within !== undefined || edit.line !== undefined || edit.wholeWord;
  return !isNarrowed && !reachesBeyondOldText(edit) && !isInsertion(edit) && !destinationOf(edit);
}

/** The field that holds the text to look for first, and that text. */
export function firstAnchorOf(
  edit: SpanFields & Pick<Edit, "oldText">,
): readonly [field: string, text: string] {
  if (edit.insertBefore !== undefined) return ["insertBefore", edit.insertBefore];
  if (edit.insertAfter !== undefined) return ["insertAfter", edit.insertAfter];
  return ["oldText", edit.oldText];
}

/**
 * Fills in "" for the text that an edit may leave out. A value that is not an edit is returned
 * unchanged.
 */
export function withOmittedText<Sent extends Partial<CompleteEdit>>(
  sent: Sent,
): Sent & CompleteEdit {
  const implied = {
    ...(sent && isInsertion(sent) && { oldText: sent.oldText ?? "" }),
    ...(sent && destinationOf(sent) && { newText: sent.newText ?? "" }),
  };
  // Whatever is still missing is reported by the check that follows.
  return (Object.keys(implied).length > 0 ? { ...sent, ...implied } : sent) as Sent & CompleteEdit;
}
