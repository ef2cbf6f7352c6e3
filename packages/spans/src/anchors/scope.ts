// Where a search may look. `within`, an @@ line, a hunk of context and a notebook's cell all make a
// Scope, in a held text and in a streamed one.

import {
  indentationBefore,
  isBlank,
  type LineRange,
  type Message,
  type Range,
  say,
} from "@spanedit/core";
import {
  type Accepted,
  countWhile,
  isLineStart,
  lastVisibleIn,
  lineStartAt,
  type Match,
  restOfLine,
  termFor,
  throwRefusal,
  toLocate,
  type Work,
} from "@spanedit/core/internal";
import type { SpanFields } from "../contract/span-edit.js";
import { type Block, topOf } from "../contract/structure.js";
import type { Layout } from "../structure/layout.js";
import { inWholeText } from "../structure/whole-lines.js";
import { type AnchorFinder, type AnchorQuery, byPosition, matchesIn } from "./anchors.js";
import { type FoundBlock, locateBlock } from "./blocks.js";
import { type Condition, lineOf } from "./refusals.js";

/** Whole lines, in the offsets of the whole text. */
export interface Region extends Range {
  readonly lines: LineRange;
  /** Doubt about a block's end widens its region beyond this, so that a twin there is seen. */
  readonly sureEnd: number;
}

/** A region that only tells a search at which line to start. */
export function fromLine(line: number): Region {
  return { start: 0, end: Infinity, sureEnd: Infinity, lines: [line, Infinity] };
}

/** The region from `start` to the end of `block`, or to the end of the text if there is none. */
export function regionOf(layout: Layout, start: number, block: Block | undefined): Region {
  const { passage } = layout;
  const isSure = ({ doubt }: Block): boolean => doubt?.isEndSure ?? true;
  const endOf = (one: Block | undefined): number => {
    if (!one || (layout.isCut && isBlank(layout.text.slice(one.end)))) return Infinity;
    const sharesLastLine =
      /^[\s,;]*[\w"'<]/.test(restOfLine(layout.text, one.end)) &&
      !isLineStart(layout.text, one.end);
    return sharesLastLine ? one.end : layout.linesOf(one).end;
  };

  const end = endOf(
    block && layout.innermostAt(block.start, (outer) => outer.end >= block.end && isSure(outer)),
  );
  const lines: LineRange = [
    passage.lineAt(start),
    end === Infinity ? end : passage.lineAt(lastVisibleIn(layout.text, { start, end })),
  ];
  return {
    start: passage.offset + start,
    end: passage.offset + end,
    sureEnd:
      passage.offset +
      (block && layout.isCut ? Math.min(endOf(block), layout.text.length) : endOf(block)),
    lines,
  };
}

export class Scope {
  /** Completes "It is not …". */
  readonly description: Message;
  /** The lines that a match must touch. */
  readonly lines: LineRange;
  readonly end: number;
  /** A further test of a match. */
  readonly #condition: Condition | undefined;
  readonly #regions: Region[] = [];

  /** `regions` are in the order of their starts. */
  constructor(description: Message, regions: readonly Region[], condition?: Condition) {
    for (const region of regions) {
      const above = this.#regions.at(-1);
      if (!above || region.start >= above.end) this.#regions.push(region);
      else this.#regions[this.#regions.length - 1] = joined(above, region);
    }
    const last = this.#regions.at(-1) ?? fromLine(1);
    this.description = description;
    this.lines = [this.#regions[0]?.lines[0] ?? 1, last.lines[1]];
    this.end = last.end;
    this.#condition = condition;
  }

  /** The last region that starts before the end of `range`. */
  regionAbove(range: Range): Region | undefined {
    return this.#regions[countWhile(this.#regions, ({ start }) => start < range.end) - 1];
  }

  holds(range: Range): boolean {
    const region = this.regionAbove(range);
    return region !== undefined && range.start >= region.start && range.end <= region.end;
  }

  isTouchedBy(match: Match): boolean {
    const range = inWholeText(match.passage, match);
    return (
      range.start < (this.regionAbove(range)?.end ?? 0) && (this.#condition?.admits(match) ?? true)
    );
  }

  /** Whether a range that it admits starts where no doubt has widened it. */
  isSureOf(range: Range): boolean {
    return range.start < (this.regionAbove(range)?.sureEnd ?? 0);
  }
}

function joined(above: Region, below: Region): Region {
  const end = Math.max(above.end, below.end);
  const lines: LineRange = [above.lines[0], Math.max(above.lines[1], below.lines[1])];
  return { start: above.start, end, sureEnd: Math.max(above.sureEnd, below.sureEnd), lines };
}

export function conditionsOf(scope: Scope | undefined): Condition[] {
  return scope
    ? [byPosition(say`outside ${scope.description}`, (range) => scope.holds(range))]
    : [];
}

/** Refuses a place that may lie beyond the end of the block that `within` names. */
export function requireSureOf(scope: Scope | undefined, { end }: Range): void {
  if (!scope || scope.isSureOf({ start: end - 1, end })) return;
  const said = say`It is in doubt where ${scope.description} ends, and a match stands there. Leave
    {within} out, and pick the match by {line}.`;
  throwRefusal("UNCLEAR_BLOCK", said, { field: "within" });
}

/** The first key of a list's item names the whole item, unless it has a block of its own. */
function itemOrBlock({ layout, block }: FoundBlock): Block {
  const { text } = layout;
  const isFirstKey = /^\s*- +$/.test(text.slice(lineStartAt(text, block.start), block.start));
  if (!isFirstKey || !layout.isOnOneLine(block)) return block;
  return layout.innermostAt(block.start, ({ start }) => start < block.start) ?? block;
}

/** Each name is sought in the block of the one before. `line` is that of the last. */
export function* locateWithin(
  anchors: AnchorFinder,
  field: string,
  within: SpanFields["within"],
  line?: number,
): Work<{ scope: Scope; found: FoundBlock } | undefined> {
  let innermost: { scope: Scope; found: FoundBlock } | undefined;
  let outerStart = -1;
  const names = [within ?? []].flat();
  for (const [index, name] of names.entries()) {
    const isInner = byPosition("the outer block", ({ start }) => start > outerStart);
    const conditions = [...conditionsOf(innermost?.scope), isInner];
    const found = yield* locateBlock(anchors, {
      field,
      goal: toLocate({ oldText: name }),
      conditions,
      line: index === names.length - 1 ? line : undefined,
    });
    requireSureOf(innermost?.scope, found.anchor);

    const { layout, anchor } = found;
    const block = itemOrBlock(found);
    const top = topOf(block);
    const region = regionOf(
      layout,
      top - (indentationBefore(layout.text, top)?.length ?? 0),
      block,
    );
    const lastLine = layout.passage.lineAt(lastVisibleIn(layout.text, block));
    const scope = new Scope(
      say`the block that ${termFor(field)} names (lines ${region.lines[0]}-${lastLine})`,
      [region],
    );
    outerStart = Math.max(anchor.start, layout.passage.offset + (block.name?.start ?? block.start));
    innermost = { scope, found: { ...found, block } };
  }
  return innermost;
}

export function* scopeWithin(
  anchors: AnchorFinder,
  field: string,
  within: SpanFields["within"],
): Work<Scope | undefined> {
  return (yield* locateWithin(anchors, field, within))?.scope;
}

/**
 * Refuses a loose match inside a scope, if a stricter one stands elsewhere and only sticks out of
 * the scope.
 */
export function* requireNoStricterRival(
  { source }: AnchorFinder,
  scope: Scope | undefined,
  { field, goal }: AnchorQuery<object>,
  { strategy, first }: Accepted<object>,
): Work<void> {
  const tier = source.stack.strategies.findIndex(({ name }) => name === strategy);
  if (!scope || tier === 0) return;
  const own = inWholeText(first.passage, first);
  const admits = (match: Match): boolean => {
    const range = inWholeText(match.passage, match);
    const isElsewhere = range.end <= own.start || range.start >= own.end;
    return isElsewhere && !scope.holds(range) && scope.isTouchedBy(match);
  };
  const stricter = { strategies: source.stack.strategies.slice(0, tier) };
  const [rival] = matchesIn(yield* source.text.judge({ ...toLocate(goal.edit), admits }, stricter));
  if (!rival) return;
  const said = say`${termFor(field)} fits best at line ${lineOf(rival)}, but reaches out of
    ${scope.description} there. Send only lines of that block, or leave {within} out.`;
  throwRefusal("NOT_FOUND", said, { field });
}
