import type { Edit } from "@spanedit/core";

/** Where moved or copied lines go. Without `before` or `after`, that is the end of `within`, or of the file. */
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

/** The lines that go around a span. */
export interface Wrapper {
  readonly before: string;
  readonly after?: string | undefined;
}

/** The ways to name a span without retyping it, and to say what becomes of it. Each text is matched as oldText is. */
export interface SpanFields {
  /** The span runs from oldText through this text, which must stand only once after it. */
  readonly through?: string | undefined;
  /** The span runs up to this text, which stays, at its own indentation. */
  readonly until?: string | undefined;
  /** The span is the whole block that oldText's line opens, and that of `through`. */
  readonly block?: boolean | undefined;
  /** The span is only the block's body, or the lines between oldText and `through`. */
  readonly inside?: boolean | undefined;
  /** The comments above the block stay where they are. */
  readonly keepComments?: boolean | undefined;
  /** Names the block to search in, or several from the outer to the inner. */
  readonly within?: string | readonly string[] | undefined;
  /** The line, counted from 1, on which the match starts. */
  readonly line?: number | undefined;
  /** The match may not be a part of a longer name. */
  readonly wholeWord?: boolean | undefined;
  /** In place of oldText: newText goes in as whole lines beside this text's lines, or its block. */
  readonly insertBefore?: string | undefined;
  readonly insertAfter?: string | undefined;
  /** In place of oldText: newText goes to the end of the block that `within` names, or of the file. */
  readonly append?: boolean | undefined;
  /** Replaces the block with its body, one level up. */
  readonly unwrap?: boolean | undefined;
  /** Puts the span between new lines, one level deeper. */
  readonly wrap?: Wrapper | undefined;
  /** Shifts the span by this many levels: inwards, or outwards if it is negative. */
  readonly indent?: number | undefined;
  /** Where the span's lines go. Beside moveTo, newText takes their old place. */
  readonly moveTo?: Destination | undefined;
  readonly copyTo?: Destination | undefined;
  /** Each of these changes the whole file, and takes no other field. Only an editor takes them. */
  readonly renameTo?: string | undefined;
  readonly deleteFile?: boolean | undefined;
}

/** An edit as it is sent, which leaves out the texts that it has no use for. */
export type SpanEdit = Partial<Edit> &
  SpanFields &
  (
    | { readonly oldText: string; readonly newText: string }
    | { readonly insertBefore: string; readonly newText: string }
    | { readonly insertAfter: string; readonly newText: string }
    | { readonly oldText: string; readonly moveTo: Destination }
    | { readonly oldText: string; readonly copyTo: Destination }
    | { readonly oldText: string; readonly wrap: Wrapper }
    | { readonly oldText: string; readonly unwrap: boolean }
    | { readonly oldText: string; readonly indent: number }
    | { readonly append: boolean; readonly newText: string }
    | { readonly renameTo: string }
    | { readonly deleteFile: boolean }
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

export function isInsertion({ insertBefore, insertAfter, append }: SpanFields): boolean {
  return insertBefore !== undefined || insertAfter !== undefined || Boolean(append);
}

export function reshapes({ unwrap, wrap, indent }: SpanFields): boolean {
  return wrap !== undefined || Boolean(unwrap || indent);
}

export function takesWholeFile({ renameTo, deleteFile }: SpanFields): boolean {
  return renameTo !== undefined || Boolean(deleteFile);
}

/** Whether the edit writes its span's own lines, and so needs no newText. */
export function reusesLines(edit: SpanFields): boolean {
  return reshapes(edit) || destinationOf(edit) !== undefined;
}

export function destinationOf({ moveTo, copyTo }: SpanFields): Destination | undefined {
  return moveTo ?? copyTo;
}

/** Whether the edit's span includes text that oldText does not show. */
export function reachesBeyondOldText(edit: SpanFields): boolean {
  return (
    edit.through !== undefined || edit.until !== undefined || Boolean(edit.block || edit.unwrap)
  );
}

/** Whether the edit is a plain replacement, with no span fields. */
export function isPlainEdit(edit: SpanFields): boolean {
  const isNarrowed = edit.within !== undefined || edit.line !== undefined || edit.wholeWord;
  const hasOtherJob = isInsertion(edit) || reusesLines(edit) || takesWholeFile(edit);
  return (
    !isNarrowed && !hasOtherJob && !reachesBeyondOldText(edit) && !edit.inside && !edit.keepComments
  );
}

/** The field that holds the text to look for first, and that text. It is "" if nothing is sought. */
export function firstAnchorOf(
  edit: SpanFields & Pick<Edit, "oldText">,
): readonly [field: string, text: string] {
  if (edit.insertBefore !== undefined) return ["insertBefore", edit.insertBefore];
  if (edit.insertAfter !== undefined) return ["insertAfter", edit.insertAfter];
  if (edit.append) return ["within", [edit.within ?? []].flat()[0] ?? ""];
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
    ...(sent && (isInsertion(sent) || takesWholeFile(sent)) && { oldText: sent.oldText ?? "" }),
    ...(sent && (reusesLines(sent) || takesWholeFile(sent)) && { newText: sent.newText ?? "" }),
  };
  // Whatever is still missing is reported by the check that follows.
  return (Object.keys(implied).length > 0 ? { ...sent, ...implied } : sent) as Sent & CompleteEdit;
}
