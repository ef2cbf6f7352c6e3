// Rewrites an edit for the text that the file really has, so that it still makes the same change.

import {
  type Edit,
  type Failure,
  indentationOf,
  isBlank,
  say,
  withLineEnding,
} from "@spanedit/core";
import {
  failure,
  firstVisibleFrom,
  isRefusal,
  lineEndAt,
  lineStartAt,
  orRefusal,
  termFor,
  throwRefusal,
  visibleLines,
  withoutByteOrderMark,
  wrongType,
} from "@spanedit/core/internal";
import { checkSpanEdit } from "../contract/check-span-edit.js";
import {
  type CompleteEdit,
  reachesBeyondOldText,
  reusesLines,
  type SpanEdit,
  withOmittedText,
} from "../contract/span-edit.js";
import { type Alignment, align } from "./alignment.js";
import {
  correctedLines,
  refuseAsUnsure,
  requireNoWrongWord,
  requireSureEdges,
} from "./corrections.js";

export type OfferResult<Sent = SpanEdit> = { readonly ok: true; readonly edit: Sent } | Failure;

/** A text as its lines from the first visible one to the last, and the blank text around them. */
interface Framed {
  readonly lead: string;
  readonly lines: string[];
  readonly trail: string;
}

function framed(text: string): Framed {
  const start = lineStartAt(text, firstVisibleFrom(text, 0));
  const visibleEnd = Math.max(start, text.trimEnd().length);
  const end = text.includes("\n", visibleEnd) ? lineEndAt(text, visibleEnd) : visibleEnd;
  return {
    lead: text.slice(0, start),
    lines: text.slice(start, end).split("\n"),
    trail: text.slice(end),
  };
}

function refuseAsUnlike(field: string): never {
  throwRefusal(
    "NOT_FOUND",
    say`It is unclear which part of the file's text ${termFor(field)} stands for. Send ${termFor(field)} and {newText} again, based on that text.`,
    { field },
  );
}

/** The real text, cut into what the sent one stands for and what lies around that. */
interface Overlay {
  readonly alignment: Alignment;
  readonly before: string;
  readonly meant: string;
  readonly after: string;
  /** `meant` starts after its line's indentation, or a part of it. */
  readonly continuesLine: boolean;
}

function overlay(field: string, sent: Framed, real: string, wholeLines = false): Overlay {
  const lines = real.split("\n");
  const open = {
    start: !wholeLines && sent.lead === "",
    end: !wholeLines && !sent.trail.includes("\n"),
  };
  const alignment = align(sent.lines, lines, open);
  const [first, ...later] = alignment?.pairs ?? [];
  if (!alignment || !first) refuseAsUnlike(field);
  const last = later.at(-1) ?? first;
  const startOf = (index: number): number =>
    lines.slice(0, index).reduce((sum, line) => sum + line.length + 1, 0);

  const [sentDepth, realDepth] = [indentationOf(first.sent), indentationOf(first.real)];
  const othersAreExact = later.every(
    (pair) => isBlank(pair.sent) || indentationOf(pair.sent) === indentationOf(pair.real),
  );
  const lacksIndentation =
    open.start && othersAreExact && realDepth !== sentDepth && realDepth.endsWith(sentDepth);
  const continuesLine = lacksIndentation || first.part.start > realDepth.length;
  if (continuesLine && !first.real.endsWith(sentDepth, first.part.start)) refuseAsUnlike(field);
  const start =
    startOf(alignment.offset) + (continuesLine ? first.part.start - sentDepth.length : 0);
  const end =
    startOf(alignment.offset + later.length + (alignment.gap?.real.length ?? 0)) + last.part.end;
  return {
    alignment,
    before: real.slice(0, start),
    meant: real.slice(start, end),
    after: real.slice(end),
    continuesLine,
  };
}

/** `outer` is the real text beside the sent one, whose blank edge must be there too, or lie beyond it. */
function beyond(edge: string, outer: string, side: "start" | "end"): string {
  if (edge.length >= outer.length && isBlank(outer)) return "";
  if (side === "start" ? outer.endsWith(edge) : outer.startsWith(edge)) {
    return side === "start" ? outer.slice(0, outer.length - edge.length) : outer.slice(edge.length);
  }
  refuseAsUnlike("oldText");
}

/** A newText that has the added context already was not written for the shorter oldText alone. */
function requireNoRepeat(
  sent: readonly string[],
  before: string,
  written: string,
  after: string,
): void {
  const known = sent.join("\n").trim();
  const [above, below] = [visibleLines(before).at(-1)?.trim(), visibleLines(after)[0]?.trim()];
  const repeatsAbove =
    above &&
    visibleLines(written).some((line) => line.trimStart().startsWith(above)) &&
    !known.includes(above);
  const repeatsBelow =
    below &&
    !/^[)\]]+;?$/.test(below) &&
    written.trimEnd().endsWith(below) &&
    !known.endsWith(below);
  if (repeatsAbove || repeatsBelow)
    refuseAsUnsure("it has some of the text around the old one already");
}

function carriedOver(
  { oldText, newText, wholeLines }: Edit,
  real: string,
): Pick<Edit, "oldText" | "newText"> {
  const sent = framed(oldText);
  const { alignment, meant, continuesLine, ...outer } = overlay("oldText", sent, real, wholeLines);
  requireSureEdges(alignment, newText);
  const written = correctedLines(alignment, newText.split("\n"), continuesLine).join("\n");
  const after = beyond(sent.trail, outer.after, "end");
  let before = beyond(sent.lead, outer.before, "start");
  requireNoRepeat(sent.lines, before, written, after);
  // Where the depth of the new lines may be in question, the edit starts where it did, so that
  // they are judged as in any other edit, with the file around them.
  const depth = indentationOf(alignment.pairs[0]?.real ?? "");
  const isFurtherOut = visibleLines(written)
    .slice(1)
    .some((line) => !line.startsWith(depth));
  const takesLine = written === "" && sent.trail.includes("\n");
  if (continuesLine && (isFurtherOut || takesLine || (isBlank(before) && written.includes("\n"))))
    before = "";
  return {
    oldText: before + sent.lead + meant + sent.trail + after,
    newText: before + written + after,
  };
}

/** An anchor is corrected where it stands. Nothing tells where newText retypes it. */
function correctedAnchor(field: string, anchor: string, newText: string, real: string): string {
  const sent = framed(anchor);
  const { alignment, meant } = overlay(field, sent, real);
  requireNoWrongWord(alignment, newText.split("\n"), [meant]);
  return sent.lead + meant + sent.trail;
}

function withOffer(edit: CompleteEdit, offer: string, field: string): Partial<CompleteEdit> {
  // An offer has no byte order mark, and the file keeps its own.
  const withLineFeeds = (text: string): string =>
    withoutByteOrderMark(text).replace(/\r\n?/g, "\n");
  const [ending = "\n", otherEnding] = new Set(offer.match(/\r\n?|\n/g));
  if (otherEnding)
    throwRefusal(
      "UNSAFE_REPLACEMENT",
      say`The file's lines end in different ways there. Send {bothTexts} again.`,
    );
  const [real, newText] = [withLineFeeds(offer), withLineFeeds(edit.newText)];

  const [name = "", inner] = field.split(".");
  const owner: unknown = inner === undefined ? edit : Reflect.get(edit, name);
  const [anchor, ...others]: unknown[] = [Reflect.get(Object(owner), inner ?? name)].flat();
  if (typeof anchor !== "string" || isBlank(anchor) || others.length > 0) refuseAsUnlike(field);
  if (field === "oldText" && !reachesBeyondOldText(edit) && !reusesLines(edit)) {
    const pair = carriedOver({ ...edit, oldText: withLineFeeds(anchor), newText }, real);
    return {
      oldText: withLineEnding(pair.oldText, ending),
      newText: withLineEnding(pair.newText, ending),
    };
  }
  const corrected = withLineEnding(
    correctedAnchor(field, withLineFeeds(anchor), newText, real),
    ending,
  );
  return inner === undefined
    ? { [name]: corrected }
    : { [name]: { ...Object(owner), [inner]: corrected } };
}

/**
 * The edit that makes the same change in `offer`, which is what the file has where `field` was
 * meant. What the edit kept follows the file, and what it changed stays as it was sent.
 */
export function takeOffer<Sent extends SpanEdit>(
  edit: Sent,
  offer: string,
  field = "oldText",
): OfferResult<Sent> {
  const complete = withOmittedText(edit);
  const invalid =
    typeof offer === "string" ? checkSpanEdit(complete) : wrongType("offer", "a string", offer);
  const fields = invalid ?? orRefusal(() => withOffer(complete, offer, field));
  return isRefusal(fields) ? failure(fields) : { ok: true, edit: { ...edit, ...fields } };
}
