import {
  countLineBreaks,
  indentationOf,
  isBlank,
  lineEndingOf,
  type Range,
  say,
} from "@spanedit/core";
import {
  applySplices,
  firstVisibleIn,
  isLineStart,
  lastVisibleIn,
  lineEndAt,
  lineStartAt,
  nextLineStart,
  RefusalError,
  throwRefusal,
  visibleLines,
  type Work,
  withoutEnding,
} from "@spanedit/core/internal";
import type { AnchorFinder, FoundAnchor } from "../anchors/anchors.js";
import type { Allowed, Remark } from "../contract/remark.js";
import type { Block } from "../contract/structure.js";
import { readingOf } from "../doubts/depth-reading.js";
import { depthRemark, textAround } from "../doubts/indentation.js";
import type { Replaced } from "../doubts/inspection.js";
import { terminatorAbove } from "../fitting/commas.js";
import { textOf } from "../fitting/piece.js";
import { hasMultilineString, movedToDepth } from "../structure/reindent.js";
import {
  breaksAbove,
  depthAt,
  depthOf,
  fillsItsLines,
  inPassage,
  insertionOf,
  inWholeText,
  linesTouchedBy,
  removalOf,
} from "../structure/whole-lines.js";
import { doubtsAboutBody, requireWholeReplacement, startOfReplaced } from "./block-replacement.js";
import { hasShallowSecondLine, isTooShallow, shiftsShownBy } from "./depth.js";
import {
  differsBeyondWhitespace,
  inSentSpelling,
  refuseDepth,
  refuseSpelling,
  replaceAsIfRetyped,
} from "./retype.js";
import type { NamedSpan } from "./span.js";
import { removalsOf, replacementOf, takingOf } from "./taking.js";
import { typedInPlace } from "./typed.js";

/** What was replaced, in the offsets of the span's passage. */
export type SpanReplaced = Replaced & { readonly range: Range };

/** How much of a span newText replaces, and newText without the line breaks that stay. */
interface Extent extends Range {
  readonly newText: string;
}

function breaksBelow(text: string): number {
  return countLineBreaks(text.slice(lastVisibleIn(text, { start: 0, end: text.length })));
}

function withoutBreaks(text: string, above: number, below: number): string {
  let rest = text;
  for (let left = Math.min(above, breaksAbove(text)); left > 0; left--) {
    rest = rest.slice(nextLineStart(rest, 0));
  }
  for (let left = below; left > 0; left--) rest = withoutEnding(rest);
  return rest;
}

function extentOfBlock(span: NamedSpan, block: Block, sent: string, allow: Allowed): Extent {
  const { text } = span.layout.passage;
  const end = lineEndAt(text, lastVisibleIn(text, block));
  const keptBreaks = Math.max(1, countLineBreaks(text.slice(end, block.end)));
  const newText = withoutBreaks(sent, breaksAbove(span.first.sent), keptBreaks);
  requireWholeReplacement(span, block, newText, allow);

  return { start: startOfReplaced(span, block, newText), end, newText };
}

function extentOf(span: NamedSpan, sent: string, allow: Allowed): Extent {
  const { first, through, block, start, end } = span;
  if (block) return extentOfBlock(span, block, sent, allow);
  // If an anchor has more line breaks than the file does, the same number is removed from newText.
  const surplusAbove = breaksAbove(first.sent) - breaksAbove(first.found);
  const surplusBelow = through ? breaksBelow(through.sent) - breaksBelow(through.found) : 0;
  const newText = withoutBreaks(sent, surplusAbove, surplusBelow);
  if (!span.endsAboveLine) return { start, end, newText };

  const lastLine = lineStartAt(newText, newText.length);
  const endsInIndentation = lastLine > 0 && isBlank(newText.slice(lastLine));
  if (endsInIndentation) return { start, end, newText: newText.slice(0, lastLine) };
  return { start, end: end - lineEndingOf(span.layout.text.slice(0, end)).length, newText };
}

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
function isEvenlyNested({ layout: { passage }, start, end }: NamedSpan, depth: string): boolean {
  const text = passage.text.slice(start, end);
  const laterLines = visibleLines(text).slice(1);
  return laterLines.every((line) => line.startsWith(depth)) && !isTooShallow(text, depth);
}

/** Whether newText is written as if the span stood at `sentDepth`. */
function isShifted(span: NamedSpan, newText: string, depth: string, sentDepth: string): boolean {
  const { passage } = span.layout;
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
  const { text } = span.layout.passage;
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
  const { passage } = span.layout;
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

/** Doubts the depth of a replacement whose anchors have all hidden the span's own. */
function depthDoubts(span: NamedSpan, range: Range, written: string): Remark[] {
  const { text } = span.layout;
  const [depth, sentDepth] = [depthAt(text, range), depthOf(span.first.sent)];
  const showsDepth = anchorsOfSpan(span).some(({ sent }) =>
    visibleLines(sent).some((line) => indentationOf(line) === depth),
  );
  if (depth === undefined || showsDepth) return [];
  const start = lineStartAt(text, range.start);
  const [head = "", ...added] = visibleLines(text.slice(start, range.start) + written);
  const addition = {
    depth,
    sentDepth,
    head,
    added: added.join(""),
    mayShift: true,
    ...textAround(text, { start, end: range.end }),
  };
  const isClear = indentationOf(head).length >= depth.length && readingOf(addition) === "as sent";
  return isClear ? [] : [depthRemark("unclear", span.first.field)];
}

function replaceWithText(anchors: AnchorFinder, span: NamedSpan, extent: Extent): SpanReplaced {
  const { newText } = extent;
  const retyping = retypingOf(span, extent);
  const { range } = retyping;
  const asInFile = oldTextFor(span, retyping);
  // A model writes LF, so that is tried first. Only a stack without the eol strategy needs the
  // file's own endings.
  for (const oldText of new Set([asInFile.replace(/\r\n?/g, "\n"), asInFile])) {
    const replaced = replaceAsIfRetyped(anchors, span.layout.passage, range, { oldText, newText });
    if (!replaced) continue;
    const { splices, remarks } = replaced;
    const further = depthDoubts(span, range, splices[0]?.text ?? "");
    const isDoubted = remarks.some(({ code }) => code === "PARTIAL_INDENT");
    return { splices, remarks: isDoubted ? remarks : [...remarks, ...further], range };
  }
  if (!retyping.shift) {
    refuseSpelling(anchorsOfSpan(span).find(differsBeyondWhitespace) ?? span.first);
  }
  refuseDepth();
}

function deleteSpan(span: NamedSpan): SpanReplaced {
  const { layout, start, end, block, inner, endsAboveLine } = span;
  const { text, passage } = layout;
  if (block) {
    const taking = takingOf(span, "newText");
    const { lines, commas } = removalsOf(taking);
    return { splices: [...commas, lines], remarks: [], range: taking };
  }
  if (inner && start === end) throwRefusal("NO_CHANGE", "There are no lines inside to delete.");
  let range: Range = { start, end };
  let splice = { ...range, text: "" };
  if (fillsItsLines(text, range)) {
    range = linesTouchedBy(text, range);
    splice = removalOf(text, range);
  } else if (endsAboveLine) {
    splice.end -= lineEndingOf(text.slice(0, end)).length;
  }
  return { splices: [inWholeText(passage, splice)], remarks: [], range };
}

function* replaceInside(
  anchors: AnchorFinder,
  span: NamedSpan,
  { depth, owner }: NonNullable<NamedSpan["inner"]>,
  newText: string,
): Work<SpanReplaced> {
  const { layout } = span;
  const { text, passage } = layout;
  const taking = takingOf(span, "newText");
  // Between two ends, lines that were typed with some indentation keep it.
  const ownDepth = owner ? "" : depthOf(newText);
  const piece = yield* typedInPlace(anchors, taking, newText, ownDepth || depth);
  const splice = isLineStart(text, taking.start)
    ? replacementOf(taking, piece)
    : inWholeText(passage, insertionOf(text, taking.start, textOf(piece)));
  const old = text.slice(taking.start, taking.end);
  return { splices: [splice], remarks: doubtsAboutBody(span, old, newText), range: taking };
}

/** An item's replacement ends as the item did, with or without a comma. */
function* endedAsItem(
  anchors: AnchorFinder,
  { layout, block, end }: NamedSpan,
  newText: string,
): Work<string> {
  if (!block?.isItem) return newText;
  const typed = yield* anchors.layoutOfTyped(newText);
  const terminator = terminatorAbove(typed, newText.length);
  if (terminator.end === 0) return newText;
  return applySplices(newText, [{ ...terminator, text: terminatorAbove(layout, end).text }]);
}

export function* replaceSpan(
  anchors: AnchorFinder,
  span: NamedSpan,
  sent: string,
): Work<SpanReplaced> {
  if (sent === "") return deleteSpan(span);
  if (span.inner) return yield* replaceInside(anchors, span, span.inner, sent);
  const newText = yield* endedAsItem(anchors, span, sent);
  try {
    return replaceWithText(anchors, span, extentOf(span, newText, anchors.source.allow));
  } catch (thrown) {
    if (!(thrown instanceof RefusalError) || thrown.refusal.code !== "NO_CHANGE") throw thrown;
    throwRefusal("NO_CHANGE", say`{newText} is what stands there already.`);
  }
}
