// Moves and copies whole lines. They keep their bytes, except for their line endings.

import {
  indentationBefore,
  indentationOf,
  isBlank,
  lineEndingOf,
  type Range,
  type Splice,
  say,
} from "@spanedit/core";
import {
  firstVisibleIn,
  lastVisibleIn,
  refuseField,
  throwRefusal,
  toLocate,
  visibleLines,
  type Work,
  withoutByteOrderMark,
} from "@spanedit/core/internal";
import {
  type AnchorFinder,
  type AnchorQuery,
  byPosition,
  type Source,
} from "../anchors/anchors.js";
import { blockNamedBy, isWholeName, locateBlock } from "../anchors/blocks.js";
import { conditionsOf, requireSureOf, scopeWithin } from "../anchors/scope.js";
import type { Destination, TakenLines } from "../contract/span-edit.js";
import type { Block } from "../contract/structure.js";
import type { Replaced } from "../doubts/inspection.js";
import { leadingParts } from "../structure/fallback.js";
import type { Layout } from "../structure/layout.js";
import {
  depthOf,
  fillsItsLines,
  inPassage,
  insertionOf,
  inWholeText,
  lineBelow,
  linesTouchedBy,
  removalOf,
  takenLines,
} from "../structure/whole-lines.js";
import { firstTokenOf } from "../structure/words.js";
import { closesBody } from "./depth.js";
import { gapBeside, lineAtGap } from "./gaps.js";
import { separatorRemovals } from "./replacement.js";
import { type NamedSpan, spanOfAnchor, spanOfBlock } from "./span.js";

/** Lines that are being moved or copied. The offsets are those of the text that they come from. */
export interface LiftedLines extends Range {
  readonly field: "moveTo" | "copyTo";
  readonly lines: string;
  readonly isBlock: boolean;
  readonly isFunction: boolean;
  /** The signs of its heading, such as "##" or "[", if the block is a section or a table. */
  readonly section: string | undefined;

  readonly removals: readonly Splice[];
  readonly taken: TakenLines;
}

export interface DroppedLines extends Replaced {
  /** Where the lines start, in the text as it was. */
  readonly line: number;
}

export function liftLines(span: NamedSpan, field: LiftedLines["field"]): LiftedLines {
  const { passage } = span.layout;
  const { text } = passage;
  const taken = takenLines(passage, span);
  if (!fillsItsLines(text, span)) {
    const message = say`${field} takes whole lines, but the span covers only a part of line
      ${taken.firstLine} or ${taken.lastLine}. Send its first and last line in full, or {setBlock}.`;
    throwRefusal("UNSAFE_REPLACEMENT", message, { field });
  }
  const range = linesTouchedBy(text, span);
  const written = text.slice(range.start, range.end);
  const endsLinesInCarriageReturn = !text.includes("\n");
  return {
    ...inWholeText(passage, range),
    field,
    lines: endsLinesInCarriageReturn ? written.replaceAll("\r", "\n") : written,
    isBlock: span.block !== undefined,
    isFunction: Boolean(
      span.block?.isDefinition &&
        /\w\(/.test(text.slice(span.block.start, span.block.bodyStart ?? 0)),
    ),
    section: span.block && span.layout.headingOf(span.block),
    removals: [...separatorRemovals(span.block), removalOf(text, range)].map((one) =>
      inWholeText(passage, one),
    ),
    taken,
  };
}

/** A block goes beside a name or a line, and never beside a word in a comment or an expression. */
function* locateDestination(
  anchors: AnchorFinder,
  query: AnchorQuery<object>,
  lifted: LiftedLines,
  isBlock = false,
): Work<NamedSpan> {
  if (isBlock) return spanOfBlock(yield* locateBlock(anchors, query));
  const namesPlace = yield* anchors.byLayout(
    "inside a line, and not the name of a block",
    (layout, range) => {
      const start = firstVisibleIn(layout.text, range);
      if (!lifted.isBlock || blockNamedBy(layout, range)) return true;
      const name = layout.innermostAt(start)?.name;
      const cutsName = name !== undefined && range.end > name.start && range.end < name.end;
      return indentationBefore(layout.text, start) !== undefined && !cutsName;
    },
  );
  const conditions = [...query.conditions, isWholeName(anchors), namesPlace];
  return yield* spanOfAnchor(anchors, yield* anchors.locate({ ...query, conditions }));
}

/** A section runs to the next heading of its rank, so it would take in what stands above that. */
function splitsSection({ text }: Layout, at: number, section: string | undefined): boolean {
  const rest = text.slice(at, at + 10_000);
  const code =
    section === "["
      ? rest.slice(leadingParts(rest).findLast(({ kind }) => kind === "comment")?.end)
      : rest;
  return section !== undefined && !isBlank(code) && !section.startsWith(firstTokenOf(code));
}

/** Whether the lines, being deeper than the block that names their place, end up inside a block. */
function joinsOtherBlock(
  { layout, first, block }: NamedSpan,
  at: number,
  lifted: LiftedLines,
): boolean {
  const named = block ?? blockNamedBy(layout, inPassage(layout.passage, first));
  const depth = depthOf(lifted.lines).length;
  if (!named || depth <= layout.depthOf(named).length) return false;
  const isHost = (one: Block): boolean =>
    layout.depthOf(one).length < depth && (one.end > at || !layout.hasCloser(one));
  const host =
    at > 0
      ? layout.innermostAt(lastVisibleIn(layout.text, { start: 0, end: at }), isHost)
      : undefined;
  if (!host || (host.start < named.start && host.end >= named.end)) return false;
  if (block && host.start === block.start) return true;
  // A function is hardly meant to become a part of another.
  return lifted.isFunction && Boolean(host.isDefinition) && !layout.holdsMembers(host);
}

/** Lines keep their indentation, so they must not take in the lines below, or join the block above. */
function requireOwnPlace(span: NamedSpan, at: number, lifted: LiftedLines): void {
  const { layout } = span;
  const { text } = layout;
  const { field, lines, isBlock, section } = lifted;
  const below = lineBelow(text, at);
  const depth = depthOf(lines).length;
  const lastLine = visibleLines(lines).at(-1) ?? "";
  const isClosed =
    indentationOf(lastLine).length === depth && /(?:[;})\]>,]|\bend)\s*$/.test(lastLine);
  const opensBody = !isBlock && /[:{([]\s*$/.test(lastLine);
  const takesLinesBelow =
    indentationOf(below).length > depth && !closesBody(below) && !isClosed && !opensBody;
  const joinsBlock = joinsOtherBlock(span, at, lifted);

  if (!takesLinesBelow && !joinsBlock && !splitsSection(layout, at, section)) return;
  const said = say`The lines keep their indentation, so at line ${lineAtGap(layout, at)} they would change what
    belongs to which block. Name a place at their own depth.`;
  throwRefusal("UNSAFE_REPLACEMENT", said, { field });
}

function* dropIntoEmptyText(source: Source, { field, lines }: LiftedLines): Work<DroppedLines> {
  const { passage } = yield* source.text.around({ start: 0, end: 0 });
  if (withoutByteOrderMark(passage.text) !== "") {
    const problem = "or after is needed to name the place, since the file is not empty.";
    refuseField(`${field}.before`, problem);
  }
  const ended = lineEndingOf(lines) === "" ? `${lines}${/\r?\n/.exec(lines)?.[0] ?? "\n"}` : lines;
  const at = passage.text.length;
  return { splices: [{ start: at, end: at, text: ended }], remarks: [], line: 1 };
}

/**
 * Puts the lines at their destination. `isMovedWithinText` says that they are also removed from
 * this same text.
 */
export function* dropLines(
  anchors: AnchorFinder,
  destination: Destination,
  lifted: LiftedLines,
  isMovedWithinText: boolean,
): Work<DroppedLines> {
  const { source } = anchors;
  const side = destination.before === undefined ? "after" : "before";
  const oldText = destination[side];
  if (oldText === undefined) return yield* dropIntoEmptyText(source, lifted);

  const scope = yield* scopeWithin(anchors, `${lifted.field}.within`, destination.within);
  const stays = byPosition(
    "among the lines that move",
    ({ start, end }) => !isMovedWithinText || end <= lifted.start || start >= lifted.end,
  );
  const query = {
    field: `${lifted.field}.${side}`,
    goal: toLocate({ oldText }),
    conditions: [...conditionsOf(scope), stays],
    line: destination.line,
  };
  const span = yield* locateDestination(anchors, query, lifted, destination.block);
  requireSureOf(scope, span.first);

  const { layout } = span;
  const { passage } = layout;
  // With `block: false` the edit names the very line, so a block there is not stepped over.
  const at = gapBeside(
    span,
    side,
    {
      ...lifted,
      isBlock: lifted.isBlock && destination.block !== false,
    },
    source.allow,
  );
  if (
    isMovedWithinText &&
    passage.offset + at >= lifted.start &&
    passage.offset + at <= lifted.end
  ) {
    throwRefusal("NO_CHANGE", "The lines stand at that place already.");
  }
  requireOwnPlace(span, at, lifted);
  const splice = insertionOf(passage.text, at, lifted.lines);
  return { splices: [inWholeText(passage, splice)], remarks: [], line: lineAtGap(layout, at) };
}
