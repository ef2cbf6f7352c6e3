import { lineEndingOf, type Range } from "@spanedit/core";
import {
  applySplices,
  firstVisibleIn,
  RefusalError,
  throwRefusal,
  visibleLines,
} from "@spanedit/core/internal";
import type { Replaced } from "../warnings/warnings-for.js";
import type { AnchorFinder, FoundAnchor } from "./anchors.js";
import {
  depthAt,
  depthOf,
  hasMultilineString,
  hasShallowSecondLine,
  isTooShallow,
  movedToDepth,
  shiftsShownBy,
} from "./depth.js";
import { type Extent, extentOf } from "./extent.js";
import {
  differsBeyondWhitespace,
  inSentSpelling,
  refuseDepth,
  refuseSpelling,
  replaceAsIfRetyped,
} from "./retype.js";
import { inPassage, inWholeText } from "./source.js";
import type { NamedSpan } from "./span.js";
import { depthWarnings } from "./warnings.js";
import { fillsItsLines, linesTouchedBy, removalOf } from "./whole-lines.js";

/** What was replaced, in the offsets of the span's passage. */
export type SpanReplaced = Replaced & { readonly range: Range };

/** How the model would have retyped the span. */
interface Retyping {
  readonly range: Range;
  /** Set if the model wrote at the indentation `sentDepth` what the file has at `depth`. */
  readonly shift?: { readonly depth: string; readonly sentDepth: string };
}

function anchorsOfSpan({ first, through }: NamedSpan): FoundAnchor[] {
  return through ? [first, through] : [first];
}

/**
 * Whether the span stays inside its own body and is indented properly. Otherwise it says nothing
 * about newText's depth.
 */
function isEvenlyNested({ passage, start, end }: NamedSpan, depth: string): boolean {
  const text = passage.text.slice(start, end);
  const laterLines = visibleLines(text).slice(1);
  return laterLines.every((line) => line.startsWith(depth)) && !isTooShallow(text, depth);
}

/** Whether newText is written as if the span stood at `sentDepth`. */
function isShifted(span: NamedSpan, newText: string, depth: string, sentDepth: string): boolean {
  const { passage } = span;
  const shown = anchorsOfSpan(span).flatMap((anchor) =>
    shiftsShownBy(anchor, depthAt(passage.text, inPassage(passage, anchor))),
  );
  if (!depth.endsWith(sentDepth)) return true;
  if (shown.length > 0) return shown.every((shift) => shift === depth.length - sentDepth.length);
  const seemsShifted = span.block
    ? isTooShallow(newText, depth) || hasShallowSecondLine(newText, depth)
    : isTooShallow(newText, depth) && isEvenlyNested(span, depth);
  if (seemsShifted && hasMultilineString(newText)) refuseDepth();
  return seemsShifted;
}

function retypingOf(span: NamedSpan, extent: Extent): Retyping {
  const { text } = span.passage;
  const { start, end, newText } = extent;
  const depth = depthAt(text, extent);
  const sentDepth = depthOf(span.first.sent);
  if (depth === undefined) return { range: { start, end } };
  const visibleStart = firstVisibleIn(text, extent);
  const wholeLines = { start: Math.min(start, visibleStart - depth.length), end };
  const newDepth = depthOf(newText);
  const hasOwnDepth = newDepth === depth || (span.block !== undefined && newDepth !== sentDepth);
  if (depth === sentDepth || hasOwnDepth) return { range: wholeLines };

  if (isShifted(span, newText, depth, sentDepth)) {
    return { range: wholeLines, shift: { depth, sentDepth } };
  }
  const startsAbove = start < wholeLines.start;
  return { range: { start: startsAbove ? start : visibleStart - sentDepth.length, end } };
}

function oldTextFor(span: NamedSpan, { range, shift }: Retyping): string {
  const { passage } = span;
  let coveredUntil = range.start;
  const respellings = anchorsOfSpan(span)
    .filter(differsBeyondWhitespace)
    .map((anchor) => {
      const { start, end } = inPassage(passage, anchor);
      const spelled = inSentSpelling(anchor);
      // Where an anchor sticks out of the range, or overlaps the other, that part is left out.
      const skipped = Math.max(0, coveredUntil - start);
      const text = spelled.slice(skipped, spelled.length - Math.max(0, end - range.end));
      coveredUntil = Math.min(end, range.end);
      return { start: start + skipped - range.start, end: coveredUntil - range.start, text };
    });
  const spelled = applySplices(passage.text.slice(range.start, range.end), respellings);
  return shift ? movedToDepth(spelled, shift.depth, shift.sentDepth) : spelled;
}

function replaceWithText(anchors: AnchorFinder, span: NamedSpan, extent: Extent): SpanReplaced {
  const { newText } = extent;
  const retyping = retypingOf(span, extent);
  const { range } = retyping;
  const asInFile = oldTextFor(span, retyping);
  // A model writes LF, so that is tried first. Only a stack without the eol strategy needs the
  // file's own endings.
  for (const oldText of new Set([asInFile.replace(/\r\n?/g, "\n"), asInFile])) {
    const replaced = replaceAsIfRetyped(anchors, span.passage, range, { oldText, newText });
    if (!replaced) continue;
    const { splices, warnings } = replaced;
    const isWarned = warnings.some(({ code }) => code === "PARTIAL_INDENT");
    const further = isWarned ? [] : depthWarnings(span.passage, range, splices[0]?.text ?? "");
    return { splices, warnings: [...warnings, ...further], range };
  }
  if (!retyping.shift) {
    refuseSpelling(anchorsOfSpan(span).find(differsBeyondWhitespace) ?? span.first);
  }
  refuseDepth();
}

function deleteSpan({ passage, start, end, endsAboveLine }: NamedSpan): SpanReplaced {
  const { text } = passage;
  let range: Range = { start, end };
  let splice = { ...range, text: "" };
  if (fillsItsLines(text, range)) {
    range = linesTouchedBy(text, range);
    splice = removalOf(text, range);
  } else if (endsAboveLine) {
    splice.end -= lineEndingOf(text.slice(0, end)).length;
  }
  return { splices: [inWholeText(passage, splice)], warnings: [], range };
}

export function replaceSpan(anchors: AnchorFinder, span: NamedSpan, newText: string): SpanReplaced {
  if (newText === "") return deleteSpan(span);
  try {
    return replaceWithText(anchors, span, extentOf(span, newText));
  } catch (thrown) {
    if (!(thrown instanceof RefusalError) || thrown.refusal.code !== "NO_CHANGE") throw thrown;
    throwRefusal("NO_CHANGE", "newText is what stands there already.");
  }
}
