// Moves and copies whole lines: it takes them, reshapes them, and puts them at their destination.

import { isBlank, type Splice } from "@spanedit/core";
import { throwRefusal, type Work } from "@spanedit/core/internal";
import type { AnchorFinder } from "../anchors/anchors.js";
import type { Remark } from "../contract/remark.js";
import {
  type CompleteEdit,
  type Destination,
  reshapes,
  type TakenLines,
} from "../contract/span-edit.js";
import { doubtsAboutText } from "../doubts/inspection.js";
import { atDepth, type Piece } from "../fitting/piece.js";
import { gapAround } from "../fitting/spacing.js";
import { unitNear } from "../structure/unit.js";
import { inPassage, inWholeText, takenLines } from "../structure/whole-lines.js";
import { type Cargo, type Spot, spotFor } from "./destination.js";
import { putAt } from "./putting.js";
import { requireOneDepth, reshaped } from "./reshaping.js";
import { locateSpan } from "./span.js";
import { removalsOf, replacementOf, type Taking, takingOf } from "./taking.js";
import { typedInPlace } from "./typed.js";

export interface Lifted extends Cargo {
  readonly taking: Taking;
  readonly taken: TakenLines;
  readonly ownGap: string | undefined;
  readonly remarks: Remark[];
  /** What a move leaves behind. These splices have the offsets of the whole text. */
  readonly left?: { readonly lines: Splice; readonly commas: Splice[] };
}

export interface Dropped {
  readonly splices: Splice[];
  /** Where the lines start, in the text as it was. */
  readonly line: number;
}

/** An earlier edit of the batch may have taken the block's last sibling away. */
function ownGapOf({ source }: AnchorFinder, taking: Taking): string | undefined {
  const { text, passage } = taking.layout;
  const original = source.text.heldOriginal;
  const { start, end } = inWholeText(passage, taking);
  // An edit that only borders on the lines has not changed them.
  const origin = source.text.originOf({ start: start + 1, end: end - 1 });
  const lines = origin && { start: origin.start - 1, end: origin.end + 1 };
  return gapAround(text, taking) ?? (original && lines ? gapAround(original, lines) : undefined);
}

export function* liftLines(anchors: AnchorFinder, edit: CompleteEdit): Work<Lifted> {
  const field = edit.moveTo ? "moveTo" : "copyTo";
  const span = yield* locateSpan(anchors, edit);
  const taking = takingOf(span, field, reshapes(edit));
  const { piece, remarks } = yield* reshaped(anchors, span, taking, edit);
  const lifted: Lifted = {
    field,
    piece,
    isBlock: span.block !== undefined || edit.wrap !== undefined,
    taking,
    taken: takenLines(span.layout.passage, taking),
    ownGap: span.block && !edit.wrap ? ownGapOf(anchors, taking) : undefined,
    remarks,
  };
  if (field === "copyTo") return lifted;
  if (edit.newText === "") return { ...lifted, left: removalsOf(taking) };
  const standIn = yield* typedInPlace(anchors, taking, edit.newText, piece.depth);
  return {
    ...lifted,
    left: { lines: replacementOf(taking, standIn), commas: [] },
    remarks: [...remarks, ...doubtsAboutText("", edit.newText)],
  };
}

function fittedTo({ layout, at, depth }: Spot, lifted: Lifted, isSameText: boolean): Piece {
  const { piece, isBlock, field } = lifted;
  if (!isBlock && depth !== piece.depth) requireOneDepth(piece, field);
  return atDepth(piece, depth, isSameText ? piece.unit : unitNear(layout.text, at, depth));
}

/**
 * Puts the lines at their destination. If that is in the text that they come from, the splices
 * also take them out there.
 */
export function* dropLines(
  anchors: AnchorFinder,
  destination: Destination,
  lifted: Lifted,
  edit: CompleteEdit,
  isSameText: boolean,
): Work<Dropped> {
  const { taking, ownGap } = lifted;
  const left = isSameText ? lifted.left : undefined;
  const vacated = left && inWholeText(taking.layout.passage, taking);
  const spot = yield* spotFor(anchors, destination, { ...lifted, vacated });
  const piece = fittedTo(spot, lifted, isSameText);
  const isSpaced = lifted.isBlock || edit.inside === true;

  const { layout, at } = spot;
  const own = vacated && inPassage(layout.passage, vacated);
  const isInside = own && at > own.start && at < own.end;
  if (isInside) {
    throwRefusal("UNSAFE_REPLACEMENT", "That place is among the lines that move.", {
      field: "moveTo",
    });
  }
  const isNear = own && own.start >= 0 && own.end <= layout.text.length && edit.newText === "";
  const between =
    isNear && (at <= own.start ? { start: at, end: own.start } : { start: own.end, end: at });
  const passed = between && layout.text.slice(between.start, between.end);
  const staysPut = passed === "" || (isSpaced && typeof passed === "string" && isBlank(passed));
  if (staysPut && piece === lifted.piece && !reshapes(edit))
    throwRefusal("NO_CHANGE", "The lines stand at that place already.");

  // An item that passes only comments keeps its place among the items.
  const keepsOrder = between && layout.codeStartFrom(between.start) >= between.end;
  const movedRole = taking.areItems && !edit.wrap ? "item" : "unknown";
  const role = keepsOrder && !edit.wrap ? "literal" : movedRole;
  const put = putAt(spot, piece, { isSpaced, ownGap, role, removed: left?.lines });
  const removals = left ? [...(role === "literal" ? [] : left.commas), left.lines] : [];
  return { splices: [...put.splices, ...removals], line: put.line };
}
