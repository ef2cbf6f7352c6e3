// Decides which block an anchor names, and explains it when that block is unclear.

import { indentationBefore, isBlank, type Message, type Range, say } from "@spanedit/core";
import {
  firstVisibleFrom,
  firstVisibleIn,
  lastVisibleIn,
  lineEndAt,
  makeRefusal,
  RefusalError,
  restOfLine,
  termFor,
  throwRefusal,
  type Work,
} from "@spanedit/core/internal";
import { type Block, topOf } from "../contract/structure.js";
import type { Layout } from "../structure/layout.js";
import { inPassage, shownLineAt } from "../structure/whole-lines.js";
import type { AnchorFinder, AnchorQuery, FoundAnchor } from "./anchors.js";
import type { Condition } from "./refusals.js";
import { uniqueThrough } from "./suggested-ends.js";

/** The title of a test, as in `it("works", …)`. */
export const TITLE: RegExp = /^[\w.$ ]+\(?\s*["'`](.+?)["'`]/d;
const ELEMENT_ID = /^id=(["']).*\1$/;
/** A name goes on like this in `a.b`, `A::b`, `valid?` and `name=(`. */
const LONGER_NAME = /^[\p{L}\p{N}_](?:(?:\.|::)[\p{L}_]|[?!](?:[(\s]|$)|=\()/u;
const CLOSER_BEFORE_CLAUSE = /^\s*\}(?= *(?:else|catch|finally)\b)/;
const BARE_NAME = /^[\p{L}\p{N}_$]+\(?$/u;

/** A block, in the offsets of its layout. */
export interface FoundBlock {
  readonly anchor: FoundAnchor;
  readonly layout: Layout;
  readonly block: Block;
}

function covers(outer: Range, inner: Range): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** Whether an anchor, without its outer whitespace, is a whole name in the block's header. */
function isNameOf(text: string, anchor: Range, block: Block): boolean {
  const { name, start, bodyStart = block.end, head = [] } = block;
  const inHead = head.find((part) => part.start === anchor.start);
  if (inHead && anchor.end <= start) return inHead.kind !== "comment";

  // "## A" is a part of "### A", and "[a]" of "[[a]]".
  if (/^(?:##|\[\[)$/.test(text.slice(anchor.start - 1, anchor.start + 1))) return false;
  if (LONGER_NAME.test(text.slice(anchor.end - 1, anchor.end + 3))) return false;
  const isFromStart = anchor.start === start || inHead !== undefined;
  if (name && anchor.start < name.end && anchor.end > name.start) {
    // A long name, such as a list of selectors, is named by its first line.
    const firstLine = { start: name.start, end: Math.min(name.end, lineEndAt(text, name.start)) };
    return covers(anchor, { ...firstLine, end: lastVisibleIn(text, firstLine) + 1 });
  }
  const written = text.slice(anchor.start, anchor.end);
  if (isFromStart) {
    // The type of a variable, or the function of a plain call, is a name that is only used here.
    const isUsed = block.bodyStart === undefined;
    return !(isUsed && BARE_NAME.test(written) && anchor.end < lineEndAt(text, start));
  }
  if (anchor.start < start || anchor.end > bodyStart || block.bodyStart === undefined) return false;
  if (text[start] === "<") return ELEMENT_ID.test(written) && anchor.end <= lineEndAt(text, start);
  const title = TITLE.exec(restOfLine(text, start))?.indices?.[1];
  return title !== undefined && covers(anchor, { start: start + title[0], end: start + title[1] });
}

/** The block that `range` names. Of several, it is the innermost that starts its line. */
export function blockNamedBy(layout: Layout, range: Range): Block | undefined {
  const { text } = layout;
  const closer = CLOSER_BEFORE_CLAUSE.exec(text.slice(range.start, range.end))?.[0] ?? "";
  const start = firstVisibleIn(text, { ...range, start: range.start + closer.length });
  const anchor = { start, end: lastVisibleIn(text, range) + 1 };
  let inner: Block | undefined;
  for (const block of layout.blocksAt(anchor.start)) {
    const isNamed = isNameOf(text, anchor, block);
    const startsLine = indentationBefore(text, topOf(block)) !== undefined;
    if (isNamed && startsLine) return block;
    if (isNamed) inner ??= block;
    if (startsLine) break;
  }
  return inner;
}

/** A list's item that is nothing but the anchor. It only uses a name, so any block that declares one goes first. */
function itemNamedBy(layout: Layout, range: Range): Block | undefined {
  const start = firstVisibleIn(layout.text, range);
  const block = layout.innermostAt(start);
  return block?.isItem && block.start === start && range.end >= block.end ? block : undefined;
}

/** Whether `block` is an overload, and the anchor also fits the implementation that it belongs to. */
function namesImplementation(layout: Layout, anchor: Range, block: Block): boolean {
  const { text } = layout;
  const textOf = ({ start, end }: Range): string => text.slice(start, end).trim();
  const { name } = block;
  for (let above = block; name && above.doubt; ) {
    const next = layout.innermostAt(firstVisibleFrom(text, layout.linesOf(above).end));
    if (!next?.name || next.start < above.end || textOf(next.name) !== textOf(name)) return false;
    if (topOf(next) <= block.start) return restOfLine(text, next.start).includes(textOf(anchor));
    above = next;
  }
  return false;
}

export function isWholeName({ words }: AnchorFinder): Condition {
  return {
    admits: (match) => !words.cutsName(match.passage.text, match),
    otherwise: "only a part of a longer word",
  };
}

/** Finds the one place at which an anchor names a block. */
export function* locateBlock(anchors: AnchorFinder, query: AnchorQuery<object>): Work<FoundBlock> {
  const advice =
    query.field === "oldText" ? say`, or name the span by its ends, with {through}` : "";
  const otherwise = say`not the whole name of a block that starts there. Send the start of the block's first line${advice}`;
  const namesBlock = yield* anchors.byLayout(otherwise, (layout, range) => {
    const block = blockNamedBy(layout, range);
    return (
      block !== undefined &&
      (query.line !== undefined || !namesImplementation(layout, range, block))
    );
  });
  const conditions = [...query.conditions, isWholeName(anchors)];
  let asked = { ...query, conditions: [...conditions, namesBlock] };
  let verdict = yield* anchors.judge(asked);
  if (verdict.outcome === "absent" && BARE_NAME.test(query.goal.edit.oldText.trim())) {
    const namesItem = yield* anchors.byLayout(
      otherwise,
      (layout, range) => itemNamedBy(layout, range) !== undefined,
    );
    asked = { ...query, conditions: [...conditions, namesItem] };
    verdict = yield* anchors.judge(asked);
  }
  const anchor = yield* anchors.anchorFrom(asked, verdict);

  const layout = yield* anchors.layoutAround(anchor);
  const local = inPassage(layout.passage, anchor);
  const block = blockNamedBy(layout, local) ?? itemNamedBy(layout, local);
  if (!block) {
    const { field, line } = anchor;
    throwRefusal(
      "NOT_FOUND",
      say`${termFor(field)} stands at line ${line}, but that is ${otherwise}.`,
      { field },
    );
  }
  if (layout.isCut && isBlank(layout.text.slice(block.end))) {
    throwRefusal("LIMIT_EXCEEDED", "The block is too long to find in so large a file.");
  }
  return { anchor, layout, block };
}

/** A `through` is offered only for an end that is sure. */
function adviceOn(
  { anchor, layout, block }: FoundBlock,
  isEndSure: boolean,
): Message & { through?: string } {
  const { text, passage } = layout;
  if (anchor.field !== "oldText")
    return say`Name the very line that the text goes beside, and {unsetBlock}.`;

  const local = inPassage(passage, anchor);
  const end = lineEndAt(text, lastVisibleIn(text, block));
  const through =
    isEndSure && end > local.end ? uniqueThrough(text, local.start, text.length, end) : undefined;
  if (through === undefined) {
    return say`Leave {block} out. Send all of it as {oldText}, or its first line as {oldText} and its
      last lines as {through}.`;
  }
  const startAdvice = isBlank(text.slice(topOf(block), firstVisibleIn(text, local)))
    ? ""
    : say`A span with {through} starts at {oldText}. To take all of line ${passage.lineAt(topOf(block))} too,
      send that as {oldText}: «${shownLineAt(text, topOf(block))}»\n`;
  const advice = say`${startAdvice}If it ends at line ${passage.lineAt(end)}, send this as {through}, in
    place of {block}:\n${JSON.stringify(through)}`;
  return { ...advice, through };
}

function doubtAbout({ anchor, layout, block }: FoundBlock): Block["doubt"] {
  if (block.doubt) return block.doubt;
  if (!layout.fillsItsLines(block))
    return { reason: "it shares a line with other code", isEndSure: false };
  if (layout.sharesBodyAt(block.start) && block.bodyStart !== undefined) {
    return { reason: "the label above it shares its body", isEndSure: false };
  }
  const runsOn =
    lastVisibleIn(layout.text, inPassage(layout.passage, anchor)) >= layout.linesOf(block).end;
  return runsOn
    ? { reason: "the text that names it goes on below its end", isEndSure: false }
    : undefined;
}

/** Refuses unless the block's lines can be taken, or lines put beside them, beyond doubt. */
export function requireClear(found: FoundBlock): void {
  const doubt = doubtAbout(found);
  if (!doubt) return;
  const { field, line } = found.anchor;
  const { through, ...advice } = adviceOn(found, doubt.isEndSure);
  const said = say`The block of ${termFor(field)} at line ${line} is in doubt, because ${doubt.reason}.\n${advice}`;
  throw new RefusalError({
    ...makeRefusal("UNCLEAR_BLOCK", said),
    field,
    ...(through !== undefined && { through }),
  });
}
