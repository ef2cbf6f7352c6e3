// Works out where a hunk may match, from its @@ lines or from the hunk of context before it.

import { type Range, type Stack, say } from "@spanedit/core";
import {
  awaited,
  clip,
  firstVisibleFrom,
  firstVisibleIn,
  lastVisibleIn,
  lineStartAt,
  type Match,
  nextLineStart,
  type Place,
  placeOf,
  throwRefusal,
  toSurvey,
  type Work,
} from "@spanedit/core/internal";
import { AnchorFinder, type Source } from "../anchors/anchors.js";
import { blockNamedBy, isWholeName } from "../anchors/blocks.js";
import type { Condition } from "../anchors/refusals.js";
import { fromLine, type Region, regionOf, Scope } from "../anchors/scope.js";
import type { PlaceHint } from "../contract/change.js";
import type { Block } from "../contract/structure.js";
import type { Layout } from "../structure/layout.js";
import { fillsItsLines, inPassage, inWholeText, linesTouchedBy } from "../structure/whole-lines.js";
import { eachScope, type HunkScopes, inScope } from "./hunk-finder.js";

export interface LastLines {
  readonly lastLine: number;
  /** The last line that is not blank. */
  readonly lastVisibleLine: number;
}

/** The block that a line opens, or else the one that it stands in. */
function regionUnder(layout: Layout, place: Range, skipsLine: boolean): Region {
  const { text } = layout;
  const lineStart = lineStartAt(text, place.start);
  const visible = firstVisibleFrom(text, lineStart);
  const below = nextLineStart(text, lineStart);
  const block = layout.innermostAt(visible, ({ end }) => end > below);
  return regionOf(layout, skipsLine ? below : lineStart, block);
}

/** The blocks that a hunk of context opens and leaves open: the outermost, and its named members. */
function blocksOpenedBy(layout: Layout, context: Range): Block[] {
  const opened: Block[] = [];
  const last = lastVisibleIn(layout.text, context);
  for (const block of layout.blocksAt(last)) {
    if (block.start < context.start) break;
    if (block.end > nextLineStart(layout.text, last)) opened.unshift(block);
  }
  const named = opened.findIndex((block) => !layout.holdsMembers(block));
  return named === -1 ? opened : opened.slice(0, named + 1);
}

/** Caches the scopes of a patch's hunks, so it is valid only until the text changes. */
export class HintScopes {
  readonly #anchors: AnchorFinder;
  readonly #strictStack: Stack;
  readonly #lastLines: () => Promise<LastLines>;
  readonly #byNames = new Map<string, HunkScopes | undefined>();

  constructor(source: Source, strictStack: Stack, lastLines: () => Promise<LastLines>) {
    this.#anchors = new AnchorFinder(source);
    this.#strictStack = strictStack;
    this.#lastLines = lastLines;
  }

  /** `context` holds the places of the hunk of context just before this hunk, if there is one. */
  *of(
    { after = [], atEnd, hunk }: PlaceHint,
    context: readonly Place[] | undefined,
  ): Work<HunkScopes | undefined> {
    if (atEnd && hunk?.exactEnd) return yield* this.#atEnd(true, undefined);
    // A heading is only a hint, and not worth a pass over a streamed file.
    const heading =
      this.#anchors.source.text.heldOriginal === undefined ? "" : (hunk?.heading ?? "");
    const key = JSON.stringify([after, heading]);
    if (!this.#byNames.has(key)) this.#byNames.set(key, yield* this.#named(after, heading.trim()));

    const named = this.#byNames.get(key) ?? (context && (yield* this.#underContext(context)));
    return atEnd ? yield* this.#atEnd(false, named) : named;
  }

  *#named(after: readonly string[], heading: string): Work<HunkScopes | undefined> {
    const names = after.map((name) => name.trim()).filter((name) => name !== "");
    // A diff's heading is often out of date or made up, so one that the file lacks is passed over.
    if (names.length === 0)
      return heading === "" ? undefined : yield* this.#under(heading, undefined, false);

    let scopes: HunkScopes | undefined;
    for (const [index, name] of names.entries()) {
      const where = scopes?.named[0]?.description ?? "in the file";
      // A hunk may repeat its anchor's line, but a further anchor is another line.
      scopes = yield* this.#under(name, scopes, index < names.length - 1);
      if (scopes) continue;
      throwRefusal(
        "NOT_FOUND",
        say`The line "${clip(name, 200)}", named after @@, is not ${where}. Name a
        line that is there, or leave @@ bare.`,
      );
    }
    return scopes;
  }

  *#under(
    name: string,
    outer: HunkScopes | undefined,
    skipsLine: boolean,
  ): Work<HunkScopes | undefined> {
    const places = yield* this.#linesNamed(name, outer);
    if (!places[0]) return undefined;
    const regions: Region[] = [];
    for (const place of places) regions.push(yield* this.#regionUnder(place, skipsLine));
    const description = say`under "${clip(name, 200)}" (line ${places[0].line})`;
    return this.#withBelow([new Scope(description, regions)]);
  }

  /**
   * A block that no earlier edit has touched is taken from the original, so that a thousand edits do
   * not each have the whole text read again.
   */
  *#regionUnder(place: Place, skipsLine: boolean): Work<Region> {
    const { text } = this.#anchors.source;
    const origin = text.originOf(place);
    const original = origin && (yield* this.#anchors.originalLayout());
    if (origin && original) {
      const { start, end, sureEnd, lines } = regionUnder(original, origin, skipsLine);
      const [shift, lineShift] = [
        place.start - origin.start,
        place.line - original.passage.lineAt(origin.start),
      ];
      const nextCode = firstVisibleFrom(original.text, Math.min(end, original.text.length));
      if (text.originOf({ start: Math.min(start, origin.start) + shift, end: nextCode + shift })) {
        return {
          start: start + shift,
          end: end + shift,
          sureEnd: sureEnd + shift,
          lines: [lines[0] + lineShift, lines[1] + lineShift],
        };
      }
    }
    const layout = yield* this.#anchors.layoutAround(place);
    return regionUnder(layout, inPassage(layout.passage, place), skipsLine);
  }

  /** The lines that equal `name`, or else name a block by it, or hold it as words, or hold it at all. */
  *#linesNamed(name: string, outer: HunkScopes | undefined): Work<readonly Place[]> {
    const anchors = this.#anchors;
    const isLine = ({ passage, start, end }: Match): boolean =>
      fillsItsLines(passage.text, { start, end });
    for (const scopeOf of eachScope(outer)) {
      const scope = yield* scopeOf();
      const goal = inScope(toSurvey({ oldText: name }), scope);
      const stack = this.#strictStack;
      function* placesThat(...tests: Condition["admits"][]): Work<readonly Place[] | undefined> {
        const admits = (match: Match): boolean =>
          [goal.admits, ...tests].every((test) => test?.(match) ?? true);
        const verdict = yield* anchors.source.text.judge({ ...goal, admits }, stack);
        return verdict.outcome === "accepted" ? verdict.places : undefined;
      }
      const holding = yield* placesThat();
      if (!holding) continue;
      if (holding.length === 1) return holding;

      const isWords = isWholeName(anchors).admits;
      const namesBlock = yield* anchors.byLayout(
        "",
        (layout, range) => blockNamedBy(layout, range) !== undefined,
      );
      return (
        (yield* placesThat(isLine)) ??
        (yield* placesThat(isWords, namesBlock.admits)) ??
        (yield* placesThat(isWords)) ??
        holding
      );
    }
    return [];
  }

  *#underContext(places: readonly Place[]): Work<HunkScopes> {
    const innermost: Region[] = [];
    const outermost: Region[] = [];
    let hasMembers = false;
    for (const place of places) {
      const layout = yield* this.#anchors.layoutAround(place);
      const context = inPassage(layout.passage, place);
      const blocks = blocksOpenedBy(layout, context);
      const start = linesTouchedBy(layout.text, context).end;
      innermost.push(regionOf(layout, start, blocks.at(-1)));
      outermost.push(regionOf(layout, start, blocks[0]));
      hasMembers ||= blocks.length > 1;
    }
    const description = say`under the hunk of context before it (line ${places[0]?.line ?? 1})`;
    const levels = hasMembers ? [innermost, outermost] : [outermost];
    return this.#withBelow(levels.map((regions) => new Scope(description, regions)));
  }

  #withBelow(named: readonly Scope[]): HunkScopes {
    const widest = named.at(-1);
    return { named, below: widest && (() => this.#below(widest)) };
  }

  /** Whatever follows a scope without being inside a later block. */
  *#below(widest: Scope): Work<Scope> {
    const isBesideIt = yield* this.#anchors.byLayout("", (layout, range) => {
      const { text, passage } = layout;
      const region = widest.regionAbove(inWholeText(passage, range));
      const visible = firstVisibleIn(text, range);
      const around = layout.innermostAt(visible, ({ start }) => start < lineStartAt(text, visible));
      return region !== undefined && (!around || passage.offset + around.start < region.sureEnd);
    });
    return new Scope(widest.description, [fromLine(widest.lines[0])], isBesideIt);
  }

  /**
   * A model cannot see a file's trailing blank lines, so a match may end above them, unless a diff
   * states the exact end.
   */
  *#atEnd(isExact: boolean, under: HunkScopes | undefined): Work<HunkScopes> {
    const { lastLine, lastVisibleLine } = yield* awaited(this.#lastLines());
    const others = under && [...under.named, ...(under.below ? [yield* under.below()] : [])];
    const alsoUnder = others?.[0] ? say` and ${others[0].description}` : "";
    const description = say`at the end of the file (line ${lastLine})${alsoUnder}`;
    const reaching = (line: number): Scope => {
      const admits = (match: Match): boolean =>
        placeOf(match).lastLine >= line &&
        (others?.some((scope) => scope.isTouchedBy(match)) ?? true);
      return new Scope(description, [fromLine(line)], { admits, otherwise: "" });
    };
    return {
      named: [reaching(lastLine)],
      below: isExact ? undefined : () => awaited(reaching(lastVisibleLine)),
    };
  }
}
