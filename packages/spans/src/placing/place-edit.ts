// Works out what an edit with span fields writes. Every function here throws a RefusalError.

import type { Work } from "@spanedit/core/internal";
import { AnchorFinder, type Source } from "../anchors/anchors.js";
import { lineOf } from "../anchors/refusals.js";
import { requireNoStricterRival, requireSureOf, scopeWithin } from "../anchors/scope.js";
import {
  type CompleteEdit,
  type Destination,
  destinationOf,
  isInsertion,
  reachesBeyondOldText,
  type TakenLines,
} from "../contract/span-edit.js";
import { type Replaced, toWrite } from "../doubts/inspection.js";
import { takenLines } from "../structure/whole-lines.js";
import { insertBeside } from "./insertion.js";
import { dropLines, type LiftedLines, liftLines } from "./moving.js";
import { replaceSpan } from "./replacement.js";
import { firstAnchorQuery, locateSpan } from "./span.js";

/** What an edit does to one text. */
export interface Placed extends Replaced {
  /** The loosest strategy that any anchor needed. */
  readonly strategy: string;
  readonly line: number;
  readonly count: number;
  readonly taken?: TakenLines;
  /** No model typed the result, since the edit only takes, moves or copies lines. */
  readonly isComposed?: boolean;
}

/** Places an edit whose oldText is its whole span, and whose span fields only narrow the search. */
function* placeNarrowed(anchors: AnchorFinder, edit: CompleteEdit): Work<Placed> {
  const scope = yield* scopeWithin(anchors, "within", edit.within);
  const query = firstAnchorQuery(anchors, edit, toWrite(edit, anchors.source.allow), scope);
  const accepted = yield* anchors.accept(query, yield* anchors.judge(query));
  const { splices, remarks, first } = accepted;
  yield* requireNoStricterRival(anchors, scope, query, accepted);
  requireSureOf(scope, splices.at(-1) ?? first);
  return {
    strategy: anchors.strategy,
    splices,
    remarks,
    line: lineOf(first),
    count: splices.length,
  };
}

function* liftSpan(anchors: AnchorFinder, edit: CompleteEdit): Work<LiftedLines> {
  return liftLines(yield* locateSpan(anchors, edit), edit.moveTo ? "moveTo" : "copyTo");
}

function* placeMove(
  anchors: AnchorFinder,
  edit: CompleteEdit,
  destination: Destination,
): Work<Placed> {
  const lifted = yield* liftSpan(anchors, edit);
  const isMovedWithinText = lifted.field === "moveTo";
  const { splices, remarks, line } = yield* dropLines(
    anchors,
    destination,
    lifted,
    isMovedWithinText,
  );
  const all = [...splices, ...(isMovedWithinText ? lifted.removals : [])];
  return {
    strategy: anchors.strategy,
    splices: all.sort((one, other) => one.start - other.start),
    remarks,
    isComposed: true,
    line,
    count: 1,
    taken: lifted.taken,
  };
}

/** Places an edit within one text. The edit must have passed validation. */
export function* placeEdit(source: Source, edit: CompleteEdit): Work<Placed> {
  const anchors = new AnchorFinder(source);
  const destination = destinationOf(edit);
  if (destination) return yield* placeMove(anchors, edit, destination);
  if (!isInsertion(edit) && !reachesBeyondOldText(edit)) return yield* placeNarrowed(anchors, edit);

  const span = yield* locateSpan(anchors, edit);
  if (isInsertion(edit)) {
    const side = edit.insertBefore === undefined ? "after" : "before";
    const inserted = insertBeside(anchors, span, side, edit.newText);
    return { ...inserted, strategy: anchors.strategy, count: 1 };
  }
  const { range, splices, remarks } = replaceSpan(anchors, span, edit.newText);
  const taken = takenLines(span.layout.passage, range);
  return {
    strategy: anchors.strategy,
    splices,
    remarks,
    isComposed: edit.newText === "",
    line: taken.firstLine,
    count: 1,
    taken,
  };
}

/** Places a move or a copy from one text to another. */
export function* placeAcross(
  source: Source,
  target: Source,
  edit: CompleteEdit,
  destination: Destination,
): Work<{ from: Placed; to: Placed }> {
  const [here, there] = [new AnchorFinder(source), new AnchorFinder(target)];
  const lifted = yield* liftSpan(here, edit);
  const dropped = yield* dropLines(there, destination, lifted, false);
  const { taken, removals } = lifted;
  const isMove = lifted.field === "moveTo";
  return {
    from: {
      strategy: here.strategy,
      splices: isMove ? removals : [],
      remarks: [],
      isComposed: true,
      line: taken.firstLine,
      count: 1,
      taken,
    },
    // A copy leaves its source out of the result, so the target's report says what was taken.
    to: {
      ...dropped,
      strategy: there.strategy,
      count: 1,
      isComposed: true,
      ...(!isMove && { taken }),
    },
  };
}
