// Works out where a hunk may match, from its @@ lines or from the context-only hunk before it.

import { isInsideWord, type LineRange, occurrences } from "@spanedit/core";
import { clip, countWhile, type Place, throwRefusal } from "@spanedit/core/internal";
import type { Outline } from "./outline.js";

type LineSpan = Pick<Place, "line" | "lastLine">;

/** A match must reach down to `first`, and start by `last`. */
interface Region {
  readonly first: number;
  readonly last: number;
}

/** A part of the text to search. A later area counts only if those before it hold no match. */
export interface Area {
  /** The lines that a match must touch. */
  readonly lines: LineRange;
  admits(place: LineSpan): boolean;
}

export interface Scope {
  /** Completes "It is not …". */
  readonly description: string;
  readonly areas: readonly Area[];
}

function joined(regions: readonly Region[]): Region[] {
  const result: Region[] = [];
  for (const region of regions) {
    const previous = result.at(-1);
    if (!previous || region.first > previous.last) result.push(region);
    else result[result.length - 1] = { ...previous, last: Math.max(previous.last, region.last) };
  }
  return result;
}

/**
 * The first area is the regions themselves. The second is whatever follows them without being
 * inside a later block.
 */
function areasOf(outline: Outline, named: readonly Region[]): Area[] {
  const regions = joined(named);
  const regionAbove = ({ lastLine }: LineSpan): Region | undefined =>
    regions[countWhile(regions, ({ first }) => first <= lastLine) - 1];
  const first = regions[0]?.first ?? 1;
  const inside: Area = {
    lines: [first, regions.at(-1)?.last ?? Infinity],
    admits: (place) => place.line <= (regionAbove(place)?.last ?? 0),
  };
  const below: Area = {
    lines: [first, Infinity],
    admits: (place) => (outline.openerOf(place.line) ?? 0) <= (regionAbove(place)?.last ?? -1),
  };
  return [inside, below];
}

function holdsAsWords(line: string, piece: string): boolean {
  for (const start of occurrences(line, piece)) {
    if (!isInsideWord(line, start) && !isInsideWord(line, start + piece.length)) return true;
  }
  return false;
}

/**
 * Finds the lines that equal `anchor`. Failing that, it finds those that contain it as whole words,
 * and then those that contain it at all.
 */
function linesNamed({ lines }: Outline, anchor: string, areas: readonly Area[]): number[] {
  for (const area of areas) {
    const holding = lines
      .linesHolding(anchor, area.lines)
      .filter((line) => area.admits({ line, lastLine: line }));
    const equal = holding.filter((line) => lines.at(line).trim() === anchor);
    if (equal.length > 0) return equal;
    const asWords = holding.filter((line) => holdsAsWords(lines.at(line), anchor));
    if (holding.length > 0) return asWords.length > 0 ? asWords : holding;
  }
  return [];
}

const EVERYWHERE: Area = { lines: [1, Infinity], admits: () => true };

function quoted(anchor: string): string {
  return `"${clip(anchor, 200)}"`;
}

function scopeBelow(
  outline: Outline,
  anchor: string,
  named: readonly number[],
  skipped = 0,
): Scope {
  const regions = named.map((line) => ({
    first: line + skipped,
    last: outline.endOfOwnOrOuterBlock(line),
  }));
  const description = `under ${quoted(anchor)} (line ${named[0]})`;
  return { description, areas: areasOf(outline, regions) };
}

/** `anchors` go from outer to inner. Undefined if all are blank. */
export function scopeOfAnchors(outline: Outline, anchors: readonly string[]): Scope | undefined {
  const visible = anchors.map((anchor) => anchor.trim()).filter((anchor) => anchor !== "");
  let scope: Scope | undefined;
  for (const [index, anchor] of visible.entries()) {
    const named = linesNamed(outline, anchor, scope?.areas ?? [EVERYWHERE]);
    if (named.length === 0) {
      throwRefusal(
        "NOT_FOUND",
        `The line ${quoted(anchor)}, named after @@, is not ${scope?.description ?? "in the file"}. ` +
          "Name a line that is there, or leave @@ bare.",
      );
    }
    // A hunk may repeat its anchor's line, but a further anchor is another line.
    scope = scopeBelow(outline, anchor, named, index < visible.length - 1 ? 1 : 0);
  }
  return scope;
}

/** A diff's heading is often out of date or made up, so one that the file lacks is passed over. */
export function scopeOfHeading(outline: Outline, heading: string): Scope | undefined {
  const named = linesNamed(outline, heading.trim(), [EVERYWHERE]);
  return named.length > 0 ? scopeBelow(outline, heading, named) : undefined;
}

/**
 * The scope below a context-only hunk, inside the innermost block that it opens and leaves open.
 */
export function scopeOfContext(outline: Outline, places: readonly Place[]): Scope {
  const regions = places.map(({ line, lastLine }): Region => {
    for (let opener = lastLine; opener >= line; opener--) {
      const last = outline.lines.at(opener).trim() === "" ? 0 : outline.endOfBlock(opener);
      if (last > lastLine) return { first: lastLine + 1, last };
    }
    return { first: lastLine + 1, last: Infinity };
  });
  const description = `under the hunk of context before it (line ${places[0]?.line})`;
  return { description, areas: areasOf(outline, regions) };
}
