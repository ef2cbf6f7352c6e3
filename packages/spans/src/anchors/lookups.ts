// Finds a block or a name by its anchor, for a caller that only looks.

import { type LineRange, type Range, say } from "@spanedit/core";
import { RefusalError, refuseField, toLocate, type Work } from "@spanedit/core/internal";
import type { SpanFields } from "../contract/span-edit.js";
import { inWholeText } from "../structure/whole-lines.js";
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
    if (name && own && symbol.includes(own))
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
