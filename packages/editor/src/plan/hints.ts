import {
  type Edit,
  type EditChange,
  indentationOf,
  isBlank,
  type LineRange,
  type Refusal,
  type Stack,
  splitLines,
} from "@spanedit/core";
import {
  type Accepted,
  clip,
  makeRefusal,
  type Replaced,
  toReplace,
  withoutByteOrderMark,
} from "@spanedit/core/internal";
import type { Document } from "../text/document.js";
import { countLines } from "../text/numbered-chunks.js";

/** A stack for ordinary matching, and one for where tolerance would be a guess. */
export interface Stacks {
  readonly stack: Stack;
  readonly strictStack: Stack;
}

/** The indexes, from `first` on, of the lines that are `anchor`, or else of those that hold it. */
function linesNamed(anchor: string, lines: readonly string[], first: number): number[] {
  const sought = anchor.trim();
  const holding = [...lines.keys()].slice(first).filter((index) => lines[index]?.includes(sought));
  const equal = holding.filter((index) => lines[index]?.trim() === sought);
  return equal.length > 0 ? equal : holding;
}

/** The index of the last line that is indented under the line at `index`. */
function blockEnd(lines: readonly string[], index: number): number {
  const depth = indentationOf(lines[index] ?? "").length;
  const isInside = (line: string): boolean =>
    isBlank(line) || indentationOf(line).length > depth || /^\s*(?:\{|\).*[:{])\s*$/.test(line);
  let last = index;
  while (last + 1 < lines.length && isInside(lines[last + 1] ?? "")) last++;
  return last;
}

/** Where a match may start: in the anchor's own block if it has one, or else anywhere after it. */
function rangesAfter(anchors: readonly string[], text: string): LineRange[] | Refusal {
  const lines = splitLines(withoutByteOrderMark(text));
  let named: number[] = [];
  let scopeEnd = lines.length;
  for (const anchor of anchors) {
    const found = linesNamed(anchor, lines, (named[0] ?? -1) + 1);
    const inScope = found.filter((index) => index <= scopeEnd);
    named = inScope.length > 0 ? inScope : found;
    if (named.length === 0) {
      const message = `The line "${clip(anchor, 200)}", named after @@, is not in the file. `;
      return makeRefusal("NOT_FOUND", `${message}Name a line that is there, or leave @@ bare.`);
    }
    scopeEnd = named.length === 1 ? blockEnd(lines, named[0] ?? 0) : lines.length;
  }
  const first = (named[0] ?? 0) + 1;
  const toFileEnd: LineRange = [first, lines.length];
  return scopeEnd + 1 < lines.length ? [[first, scopeEnd + 1], toFileEnd] : [toFileEnd];
}

function within(edit: Edit, [from, to]: LineRange): Edit {
  const [limitFrom, limitTo] = edit.lines ?? [from, to];
  return { ...edit, lines: [Math.max(from, limitFrom), Math.min(to, limitTo)] };
}

async function narrowings(document: Document, change: EditChange): Promise<LineRange[] | Refusal> {
  const { after = [], atEnd } = change.hint ?? {};
  if (atEnd) {
    const start = (await countLines(document.chunks())) - splitLines(change.oldText).length + 1;
    return [[Math.max(start, 1), Math.max(start, 1)]];
  }
  return after.length > 0 ? rangesAfter(after, document.wholeText("search for an @@ line")) : [];
}

/** Places an edit, using its hint to narrow the search. No match is chosen for being the nearest. */
export async function placeWithHint(
  document: Document,
  change: EditChange,
  { stack, strictStack }: Stacks,
): Promise<Accepted<Replaced> | Refusal> {
  const line = change.hint?.atEnd ? undefined : change.hint?.line;
  if (line !== undefined && !change.replaceAll) {
    const atStatedLine = await document.find(toReplace(within(change, [line, line])), strictStack);
    if (!("code" in atStatedLine)) return atStatedLine;
  }
  const ranges = await narrowings(document, change);
  if ("code" in ranges) return ranges;
  const edits = ranges.map((range) => within(change, range));
  const widest = edits.pop() ?? change;
  for (const edit of edits) {
    // A loose match in the block must not win over an exact one below it.
    const placed = await document.find(toReplace(edit), strictStack);
    if (!("code" in placed)) return placed;
  }
  return document.find(toReplace(widest), stack);
}
