// Answers questions about blocks and names, for a caller that only looks.

import { isBlank, type LineRange, type Range, type Splice, say } from "@spanedit/core";
import {
  firstVisibleFrom,
  lastVisibleIn,
  lineStartAt,
  nextLineStart,
  RefusalError,
  refuseField,
  toLocate,
  type Work,
} from "@spanedit/core/internal";
import type { SpanFields } from "../contract/span-edit.js";
import type { Block } from "../contract/structure.js";
import { depthOf, inWholeText } from "../structure/whole-lines.js";
import { AnchorFinder, type Source } from "./anchors.js";
import { isWholeName, locateBlock } from "./blocks.js";
import { conditionsOf, locateWithin, scopeWithin } from "./scope.js";

const NAME = /^[\p{L}\p{N}_$#]+[?!]?$/u;

/** The lines of the block that `within` names, with its head. `line` picks among equal names. */
export function* linesWithin(
  source: Source,
  within: SpanFields["within"],
  line?: number,
): Work<LineRange | undefined> {
  const found = (yield* locateWithin(new AnchorFinder(source), "within", within, line))?.found;
  if (!found) return undefined;
  const { layout, block } = found;
  const { start, end } = layout.filledLinesOf(block);
  return [
    layout.passage.lineAt(start),
    layout.passage.lineAt(end - (layout.text.endsWith("\r\n", end) ? 2 : 1)),
  ];
}

/** The name that the block of `symbol` declares. A name that no block declares, such as a parameter's, must stand once. */
export function* nameOfSymbol(
  source: Source,
  { symbol, within, line }: { symbol: string } & Pick<SpanFields, "within" | "line">,
): Work<Range> {
  const anchors = new AnchorFinder(source);
  const conditions = conditionsOf(yield* scopeWithin(anchors, "within", within));
  const query = { field: "symbol", goal: toLocate({ oldText: symbol }), conditions, line };
  const isName = NAME.test(symbol.trim());
  try {
    const { layout, block } = yield* locateBlock(anchors, query);
    const { name } = block;
    // A qualified name, such as A::b, declares its last part.
    const own =
      name && /[\p{L}\p{N}_$#]+[?!]?$/u.exec(layout.text.slice(name.start, name.end))?.[0];
    // "def f(tax" may mean the parameter.
    const endsInOtherName =
      own && /[\p{L}\p{N}_]$/u.test(symbol.trim()) && !symbol.trim().endsWith(own);
    if (name && own && symbol.includes(own) && !endsInOtherName)
      return inWholeText(layout.passage, { start: name.end - own.length, end: name.end });
  } catch (thrown) {
    if (!isName || !(thrown instanceof RefusalError) || thrown.refusal.code !== "NOT_FOUND")
      throw thrown;
  }
  if (!isName)
    refuseField(
      "symbol",
      say`names no declaration. Send the start of one through its name, or a name alone with its {line}.`,
    );
  const goal = toLocate({ oldText: symbol.trim() });
  return yield* anchors.locate({
    ...query,
    goal,
    conditions: [...conditions, isWholeName(anchors)],
  });
}

/** Where a splice stands among the blocks of its text. */
export interface Place {
  /** The first line of each block that holds it, from the innermost outwards. */
  readonly headers: number[];
  /** How many blocks and strings it takes only a part of. */
  readonly cuts: number;
}

export function* placesOf(source: Source, splices: readonly Splice[]): Work<Place[]> {
  const layout = yield* new AnchorFinder(source).layoutAround({ start: 0, end: 0 });
  const { text, passage } = layout;
  const blocksAt = (offset: number): (Range & { block: Block })[] =>
    offset >= text.length
      ? []
      : [...layout.blocksAt(offset)].map((block) => ({ block, ...layout.filledLinesOf(block) }));
  return splices.map(({ start, end, text: added }) => {
    const isGap = isBlank(text.slice(start, end));
    const [first, last] = [firstVisibleFrom(text, start), lastVisibleIn(text, { start: 0, end })];
    const goesOn = (one: Range): boolean => one.start < start && one.end > start;
    const takesIn = ({ block }: { block: Block }): boolean =>
      layout.depthOf(block).length < depthOf(added).length;
    const holders = isGap
      ? [
          ...blocksAt(last).filter((one) => goesOn(one) || takesIn(one)),
          ...blocksAt(first).filter(goesOn),
        ]
      : blocksAt(first).filter((one) => one.start < lineStartAt(text, first));
    const cut = isGap
      ? []
      : blocksAt(last).filter((one) => one.start >= start && one.end > nextLineStart(text, last));
    return {
      headers: [...new Set(holders.map(({ block }) => passage.lineAt(block.start)))],
      cuts: cut.length + (layout.literalAcross(start) ? 1 : 0),
    };
  });
}
