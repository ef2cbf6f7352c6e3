import { indentationOf } from "@spanedit/core";
import { visibleLines } from "@spanedit/core/internal";

/** This much text on each side of a place is enough to show how the file indents. */
const REACH = 30_000;
/** A step below a header counts for more, since a wrapped line may be indented in any way. */
const HEADER_WEIGHT = 5;

/**
 * The step by which the text most often goes deeper near `offset`. Undefined if it never does.
 * Where a text has both tabs and spaces, the step is of the same kind as `depth`.
 */
export function unitNear(text: string, offset: number, depth = ""): string | undefined {
  const votes = new Map<string, number>();
  const lines = visibleLines(text.slice(Math.max(0, offset - REACH), offset + REACH));
  for (const [index, line] of lines.entries()) {
    const above = lines[index - 1] ?? line;
    const [outer, inner] = [indentationOf(above), indentationOf(line)];
    const step = inner.startsWith(outer) ? inner.slice(outer.length) : "";
    const isOfOtherKind = depth !== "" && !step.startsWith(depth.charAt(0));
    if (!/^(?:\t| {2,8})$/.test(step) || isOfOtherKind) continue;
    const weight = /[{:]$/.test(above.trimEnd()) ? HEADER_WEIGHT : 1;
    votes.set(step, (votes.get(step) ?? 0) + weight);
  }
  const [commonest] = [...votes].sort(([, one], [, other]) => other - one);
  return commonest?.[0] ?? (depth.startsWith("\t") ? "\t" : undefined);
}
