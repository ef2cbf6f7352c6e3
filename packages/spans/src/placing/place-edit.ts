// Works out what an edit with span fields writes. Every function here throws a RefusalError.

import type { Splice } from "@spanedit/core";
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
  reshapes,
  type TakenLines,
} from "../contract/span-edit.js";
import { type Replaced, toWrite } from "../doubts/inspection.js";
import { takenLines } from "../structure/whole-lines.js";
import { appendText, insertBeside } from "./insertion.js";
import { dropLines, liftLines } from "./moving.js";
import { replaceSpan } from "./replacement.js";
import { reshaped } from "./reshaping.js";
import { firstAnchorQuery, locateSpan } from "./span.js";
import { replacementOf, takingOf } from "./taking.js";

/** What an edit does to one text. */
export interface Placed extends Replaced {
  /** The loosest strategy that any anchor needed. */
  readonly strategy: string;
  readonly line: number;
  readonly count: number;
  readonly taken?: TakenLines;
  /** No model typed the result as it stands, since the engine took, shifted or fitted lines. */
  readonly isComposed?: boolean;
}

type Outcome = Omit<Placed, "strategy" | "count"> & { readonly count?: number };

function placedBy({ strategy }: AnchorFinder, outcome: Outcome): Placed {
  const inOrder = (one: Splice, other: Splice): number =>
    one.start - other.start || one.end - other.end;
  return { count: 1, ...outcome, strategy, splices: outcome.splices.toSorted(inOrder) };
}

/** Places an edit whose oldText is its whole span, and whose span fields only narrow the search. */
function* placeNarrowed(anchors: AnchorFinder, edit: CompleteEdit): Work<Outcome> {
  const scope = yield* scopeWithin(anchors, "within", edit.within);
  const query = firstAnchorQuery(anchors, edit, toWrite(edit, anchors.source.allow), scope);
  const accepted = yield* anchors.accept(query, yield* anchors.judge(query));
  const { splices, remarks, first } = accepted;
  yield* requireNoStricterRival(anchors, scope, query, accepted);
  requireSureOf(scope, splices.at(-1) ?? first);
  return { splices, remarks, line: lineOf(first), count: splices.length };
}

function* placeMoved(
  anchors: AnchorFinder,
  edit: CompleteEdit,
  destination: Destination,
): Work<Outcome> {
  const lifted = yield* liftLines(anchors, edit);
  const dropped = yield* dropLines(anchors, destination, lifted, edit, true);
  return { ...dropped, remarks: lifted.remarks, isComposed: true, taken: lifted.taken };
}

function* placeReshaped(anchors: AnchorFinder, edit: CompleteEdit): Work<Outcome> {
  const span = yield* locateSpan(anchors, edit);
  const field = (["unwrap", "wrap"] as const).find((name) => edit[name]) ?? "indent";
  const taking = takingOf(span, field, true);
  const { piece, remarks } = yield* reshaped(anchors, span, taking, edit);
  const taken = takenLines(span.layout.passage, taking);
  const splices = [replacementOf(taking, piece)];
  return { splices, remarks, isComposed: true, line: taken.firstLine, taken };
}

function* placeReplaced(anchors: AnchorFinder, edit: CompleteEdit): Work<Outcome> {
  const span = yield* locateSpan(anchors, edit);
  const { passage } = span.layout;
  const { range, splices, remarks } = yield* replaceSpan(anchors, span, edit.newText);
  const taken = range.start < range.end ? takenLines(passage, range) : undefined;
  return {
    splices,
    remarks,
    isComposed: edit.newText === "" || edit.inside === true,
    line: taken?.firstLine ?? passage.lineAt(range.start),
    ...(taken && { taken }),
  };
}

function* outcomeOf(anchors: AnchorFinder, edit: CompleteEdit): Work<Outcome> {
  const destination = destinationOf(edit);
  if (destination) return yield* placeMoved(anchors, edit, destination);
  if (reshapes(edit)) return yield* placeReshaped(anchors, edit);
  if (edit.append) return yield* appendText(anchors, edit);
  if (isInsertion(edit)) return yield* insertBeside(anchors, edit);
  return yield* (reachesBeyondOldText(edit) ? placeReplaced : placeNarrowed)(anchors, edit);
}

/** Places an edit within one text. The edit must have passed validation. */
export function* placeEdit(source: Source, edit: CompleteEdit): Work<Placed> {
  const anchors = new AnchorFinder(source);
  const outcome = yield* outcomeOf(anchors, edit);
  return placedBy(anchors, outcome);
}

/** Places a move or a copy from one text to another. */
export function* placeAcross(
  source: Source,
  target: Source,
  edit: CompleteEdit,
  destination: Destination,
): Work<{ from: Placed; to: Placed }> {
  const [here, there] = [new AnchorFinder(source), new AnchorFinder(target)];
  const lifted = yield* liftLines(here, edit);
  const dropped = yield* dropLines(there, destination, lifted, edit, false);
  const { taken, left, remarks } = lifted;
  const splices = left ? [...left.commas, left.lines] : [];
  return {
    from: placedBy(here, { splices, remarks: [], isComposed: true, line: taken.firstLine, taken }),
    // A copy leaves its source out of the result, so the target's report says what was taken.
    to: placedBy(there, { ...dropped, remarks, isComposed: true, ...(!left && { taken }) }),
  };
}
