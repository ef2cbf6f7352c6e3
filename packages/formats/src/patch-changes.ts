// Turns the hunks of one file, from either patch format, into changes that know their patch.

import { countLineBreaks } from "@spanedit/core";
import type { Change, ContextHunk, HunkHint } from "@spanedit/spans";

/** A context-only hunk has equal texts. A hunk that only adds lines has an empty oldText. */
export interface ParsedHunk extends Pick<HunkHint, "heading" | "exactEnd" | "endsInput"> {
  readonly oldText: string;
  readonly newText: string;
  /**
   * The hunk's first line, or the line after which it adds, in the file as it is before the patch.
   */
  readonly statedLine?: number | undefined;
  readonly after?: readonly string[] | undefined;
  readonly atEnd?: boolean | undefined;
}

/**
 * Results must survive JSON unchanged, and stay short, so a field that says nothing is left out.
 */
function withoutEmpty<Fields extends object>(fields: Fields): Fields {
  const isInformative = (value: unknown): boolean =>
    Array.isArray(value) ? value.length > 0 : value === 0 || Boolean(value);
  // Only optional fields can be empty, so the type still holds.
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => isInformative(value)),
  ) as Fields;
}

/** `line` is the stated line as the hunks above have moved it, if that is known. */
function changeOf(
  path: string,
  parsed: ParsedHunk,
  line: number | undefined,
  hunk?: HunkHint,
): Change {
  const { oldText, newText, statedLine, after, atEnd } = parsed;
  if (oldText !== "") {
    const hint = withoutEmpty({ line: atEnd ? undefined : line || undefined, after, atEnd, hunk });
    const hasHint = Object.keys(hint).length > 0;
    return { path, oldText, newText, wholeLines: true, ...(hasHint && { hint }) };
  }
  const insertion = { kind: "insert", path, text: newText } as const;
  if (statedLine === undefined) {
    const hint = withoutEmpty({ atEnd, hunk });
    return { ...insertion, afterLine: "end" as const, hint };
  }
  return { ...insertion, afterLine: line ?? statedLine, verbatim: true, hint: { hunk } };
}

/** A hunk that changes something, with the context-only hunks around it. */
interface ChangingHunk {
  readonly hunk: ParsedHunk;
  readonly above: ContextHunk[];
  below: ContextHunk[];
}

function withContexts(hunks: readonly ParsedHunk[]): ChangingHunk[] {
  const changing: ChangingHunk[] = [];
  let contexts: ContextHunk[] = [];
  for (const hunk of hunks) {
    if (hunk.oldText !== hunk.newText) {
      changing.push({ hunk, above: contexts, below: [] });
      contexts = [];
    } else if (hunk.oldText.trim() !== "" && hunk.statedLine === undefined) {
      contexts.push(withoutEmpty({ text: hunk.oldText, after: hunk.after }));
    }
  }
  const last = changing.at(-1);
  if (last) last.below = contexts;
  return changing;
}

export function patchChanges(
  path: string,
  hunks: readonly ParsedHunk[],
  index?: HunkHint["index"],
): Change[] {
  const changing = withContexts(hunks);
  let growth = 0;
  let lastLine = 0;
  return changing.map(({ hunk: parsed, above, below }, position) => {
    const { statedLine, oldText, newText, heading, exactEnd } = parsed;
    // A stated line can be moved by the hunks above only while hunks come in order.
    const isInOrder = statedLine !== undefined && statedLine >= lastLine;
    const line = isInOrder && statedLine + growth >= 0 ? statedLine + growth : undefined;
    lastLine = isInOrder ? statedLine : Infinity;
    growth += countLineBreaks(newText) - countLineBreaks(oldText);
    const hunk: HunkHint = withoutEmpty({
      number: position + 1,
      line: line === statedLine ? undefined : statedLine,
      heading,
      above,
      below,
      index: position === 0 ? index : undefined,
      exactEnd,
      endsInput: position === changing.length - 1 ? hunks.at(-1)?.endsInput : undefined,
    });
    const isPlainEdit = changing.length === 1 && oldText !== "" && Object.keys(hunk).length === 1;
    return changeOf(path, parsed, line, isPlainEdit ? undefined : hunk);
  });
}
