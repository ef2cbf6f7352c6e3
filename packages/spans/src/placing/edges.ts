// The edges of a span that `through` or `until` ends. They never cut a word, a line, a string or a
// block's head from its body. The span takes the whole where that is certain, or is refused.
//
// A deletion, a move and a copy have "" as their newText. Any other newText may put back what the
// span cuts, by retyping it.

import { isBlank, isInsideWord, type Message, type Range, say } from "@spanedit/core";
import {
  firstVisibleFrom,
  firstVisibleIn,
  isLineEnd,
  isLineStart,
  lastVisibleIn,
  lineEndAt,
  lineStartAt,
  restOfLine,
  termFor,
  throwRefusal,
  visibleLines,
} from "@spanedit/core/internal";
import { blockNamedBy } from "../anchors/blocks.js";
import type { EndField } from "../anchors/ends.js";
import { type Allowed, throwDoubt, unlessAllowed } from "../contract/remark.js";
import type { CompleteEdit } from "../contract/span-edit.js";
import { type Block, topOf } from "../contract/structure.js";
import { leadingParts } from "../structure/fallback.js";
import type { Layout } from "../structure/layout.js";
import { shownLineAt } from "../structure/whole-lines.js";
import { firstTokenOf } from "../structure/words.js";

const ONLY_CLOSERS = /^(?:[\s)\]};,]|\b(?:end|fi|done|esac)\b)*$/;
const LEADS_TO_VALUE = /[=(,[{:>|&?+]\s*$|\breturn\s+$/;

/** The two anchors, in the offsets of their layout. */
interface Ends {
  readonly layout: Layout;
  readonly first: Range;
  readonly last: Range;
}

export interface Edges extends Range {
  readonly endsAboveLine?: boolean;
}

function refuseCut(
  { text, passage }: Layout,
  field: string,
  offset: number,
  what: string,
  advice: string | Message,
): never {
  const said = say`The span would cut ${what} at line ${passage.lineAt(offset)}:
    «${shownLineAt(text, offset)}»\n${advice}`;
  throwDoubt(what.startsWith("a block") ? "SPLIT_BLOCK" : "PARTIAL_LINE", said, field);
}

function refuseCutLine(layout: Layout, field: string, offset: number): never {
  const what = isInsideWord(layout.text, offset) ? "a word" : "a line";
  refuseCut(layout, field, offset, what, say`Send all of that line in ${termFor(field)}.`);
}

function requireNoPrelude(layout: Layout, field: string, { head = [] }: Block, edge: number): void {
  const prelude = head.find(({ kind, start }) => kind === "prelude" && start < edge);
  if (!prelude) return;
  const advice = say`If that line belongs to the block below it, send it as ${termFor(field)}. If not, send all the
    old lines as {oldText}.`;
  refuseCut(layout, field, prelude.start, "a block from what may be its head", advice);
}

/** The span stops above the line that `until` names, and above the head of that line's block. */
function endBeforeUntil({ layout, first, last }: Ends, newText: string): Edges {
  const { text } = layout;
  const asNamed = { start: first.start, end: last.start };
  const lineStart = lineStartAt(text, last.start);
  if (lineStart <= first.start || isLineEnd(text, last.start)) return asNamed;

  const before = text.slice(lineStart, last.start).trim();
  if (before !== "" && newText.trimEnd().endsWith(before)) return asNamed;
  const mayStopAbove =
    before === "" || /^#+$/.test(before) || blockNamedBy(layout, last) !== undefined;
  if (!mayStopAbove) refuseCutLine(layout, "until", last.start);

  const visible = firstVisibleFrom(text, lineStart);
  const block = layout.innermostAt(visible);
  const top = block && block.start >= visible ? lineStartAt(text, topOf(block)) : lineStart;
  const keepsHead =
    top < lineStart && top >= first.end && !newText.includes(shownLineAt(text, top));
  if (keepsHead && block) requireNoPrelude(layout, "until", block, visible);
  if (keepsHead && leadingParts(newText.trimEnd().split("\n").at(-1) ?? "").length > 0) {
    const advice = say`To replace that line, name it with {through}. To keep it, send it as {until}.`;
    refuseCut(layout, "until", top, "a block from its head", advice);
  }
  return { start: first.start, end: keepsHead ? top : lineStart, endsAboveLine: true };
}

/** The span takes the comma or the semicolon that is all that its last line would be left with. */
function endAfterThrough({ layout, first, last }: Ends, newText: string): Edges {
  const { text } = layout;
  const asNamed = { start: first.start, end: last.end };
  const rest = isLineStart(text, last.end) ? "" : restOfLine(text, last.end).trimEnd();
  if (rest === "" || layout.isOnOneLine(asNamed)) return asNamed;
  if (/^[;,]$/.test(rest) && (newText === "" || newText.trimEnd().endsWith(rest))) {
    return { ...asNamed, end: last.end + rest.length };
  }
  const isValue = newText !== "" && /^[)\]};,]+$/.test(rest);
  return isValue ? asNamed : refuseCutLine(layout, "through", last.end);
}

/** An end such as "});" that is not the first block's own was probably meant to be. */
function requireOwnCloser({ layout, first, last }: Ends): void {
  const { text } = layout;
  const closer = text.slice(last.start, last.end).trim();
  const block = ONLY_CLOSERS.test(closer) ? blockNamedBy(layout, first) : undefined;
  if (!block || block.doubt || layout.isOnOneLine(block) || layout.linesOf(block).end > last.start)
    return;
  if (firstTokenOf(shownLineAt(text, block.end - 1)) !== firstTokenOf(closer)) return;
  const said = say`The block that {oldText} opens ends at line ${layout.passage.lineAt(block.end - 1)}, but {through}
    closes a later one, at line ${layout.passage.lineAt(last.end - 1)}. For the first alone, {setBlock} in its place.
    For more, send more lines as {through}.`;
  throwRefusal("UNSAFE_REPLACEMENT", said, { field: "through" });
}

function requireWholeFirstLine(layout: Layout, span: Range, newText: string): void {
  const { text } = layout;
  const before = text.slice(lineStartAt(text, span.start), span.start);
  if (isBlank(before) || isLineEnd(text, span.start) || layout.isOnOneLine(span)) return;
  const isRetyped = firstTokenOf(newText) === firstTokenOf(text.slice(span.start, span.end));
  const isValue =
    newText !== "" && LEADS_TO_VALUE.test(before) && firstTokenOf(newText) !== firstTokenOf(before);
  if (!isRetyped && !isValue) refuseCutLine(layout, "oldText", span.start);
}

function requireWholeLiterals(
  layout: Layout,
  field: string,
  { start, end }: Range,
  newText: string,
): void {
  const { text } = layout;
  const [opened, closed] = [layout.literalAcross(end), layout.literalAcross(start)];
  const advice = "Start and end it inside that one, or outside it.";
  if (opened && opened.start >= start && !isBlank(text.slice(end, opened.end))) {
    const quote = /\W{1,3}/.exec(text.slice(opened.start, end))?.[0].trim() ?? "";
    if (!newText.includes(quote))
      refuseCut(layout, field, opened.start, "a string or a comment", advice);
  }
  if (closed && closed.end <= end) {
    // A comment or a YAML string may end with its line, and have no quote to lose.
    const quote = /(?:["'`]+|\*\/|-->)$/.exec(text.slice(start, closed.end))?.[0];
    const isWhole =
      quote === undefined ? isBlank(text.slice(closed.end, end)) : newText.includes(quote);
    if (!isWhole) refuseCut(layout, "oldText", start, "a string or a comment", advice);
  }
}

/** Whether newText has a header to put in the place of this block's. */
function bringsHeader(
  { text }: Layout,
  { start, bodyStart = start }: Block,
  newText: string,
): boolean {
  const [token, opener] = [firstTokenOf(restOfLine(text, start)), text.charAt(bodyStart - 1)];
  const opensBody = (line: string): boolean =>
    /[{[:]/.test(opener) && line.trimEnd().endsWith(opener);
  return visibleLines(newText).some((line) => firstTokenOf(line) === token || opensBody(line));
}

/** Refuses a span that takes the head or the header of a block whose rest stays. */
function requireWholeBlocks(layout: Layout, field: string, span: Range, newText: string): void {
  const { text } = layout;
  const [start, last] = [firstVisibleIn(text, span), lastVisibleIn(text, span)];
  const advice = say`End it above that block, or at its last line. For one whole block, {setBlock}.`;
  for (const block of layout.blocksAt(last)) {
    if (block.start > last) {
      const isLost =
        topOf(block) > start &&
        layout.ownsHead(block) &&
        !newText.includes(shownLineAt(text, last));
      if (isLost) refuseCut(layout, field, last, "a block from its head", advice);
    } else if (block.start < start) {
      break;
    } else if (
      block.bodyStart !== undefined &&
      !block.doubt &&
      lastVisibleIn(text, block) > lineEndAt(text, last)
    ) {
      if (!bringsHeader(layout, block, newText))
        refuseCut(layout, field, block.start, "a block from its body", advice);
    }
  }
}

/** A span that starts at a block's first line is also about the head of that block. */
function startWithHead(
  layout: Layout,
  span: Range,
  newText: string,
  keepsComments = false,
): number {
  const { text } = layout;
  const start = firstVisibleIn(text, span);
  const block = layout.innermostAt(start);
  const isTakenWhole = block && block.start >= start && lastVisibleIn(text, block) < span.end;
  if (!isTakenWhole || topOf(block) >= start) return span.start;
  if (
    !layout.ownsHead({
      ...block,
      isDefinition: block.isDefinition && block.bodyStart !== undefined,
    })
  )
    return span.start;
  if (newText === "") {
    requireNoPrelude(layout, "oldText", block, start);
    const top = block.head?.find(({ kind }) => !keepsComments || kind !== "comment");
    return Math.min(span.start, lineStartAt(text, top?.start ?? block.start));
  }

  const isDecorated = block.head?.some(({ kind, end }) => kind === "decorator" && end <= start);
  const isOnlyHead = leadingParts(newText).at(-1)?.end === newText.trimEnd().length;
  if (isDecorated && (isOnlyHead || layout.givesHeadAway(block, newText))) {
    refuseCut(
      layout,
      "oldText",
      topOf(block),
      "a block from its head",
      say`Start {oldText} with that line.`,
    );
  }
  return span.start;
}

export function settleEdges(
  ends: Ends,
  field: EndField,
  { newText, keepComments }: CompleteEdit,
  allow: Allowed,
): Edges {
  const { layout, first, last } = ends;
  const asNamed: Edges = { start: first.start, end: field === "until" ? last.start : last.end };
  const check = (judge: () => void): void => unlessAllowed(allow, judge, undefined);
  check(() => {
    if (isInsideWord(layout.text, asNamed.start)) refuseCutLine(layout, "oldText", asNamed.start);
    if (isInsideWord(layout.text, asNamed.end)) refuseCutLine(layout, field, asNamed.end);
  });
  const settleEnd = field === "until" ? endBeforeUntil : endAfterThrough;
  const edges = unlessAllowed(allow, () => settleEnd(ends, newText), asNamed);
  check(() => requireWholeFirstLine(layout, edges, newText));
  check(() => requireWholeLiterals(layout, field, edges, newText));
  if (field === "through") requireOwnCloser(ends);
  if (!layout.isOnOneLine(edges) || edges.endsAboveLine)
    check(() => requireWholeBlocks(layout, field, edges, newText));
  return {
    ...edges,
    start: unlessAllowed(
      allow,
      () => startWithHead(layout, edges, newText, keepComments),
      edges.start,
    ),
  };
}
