// An anchor is any text of an edit that names a place. Each goes through the stack and the arbiter.

import type { Range, Refusal, Splice, Stack } from "@spanedit/core";
import {
  type Accepted,
  type Goal,
  isRefusal,
  type Match,
  Passage,
  type Place,
  placeOf,
  RefusalError,
  restOfLine,
  type Text,
  toLocate,
  type Verdict,
  type Vicinity,
  visibleLines,
  type Work,
} from "@spanedit/core/internal";
import type { Allowed } from "../contract/remark.js";
import type { Structure } from "../contract/structure.js";
import { askStructure, Layout } from "../structure/layout.js";
import { inPassage, inWholeText } from "../structure/whole-lines.js";
import { Words } from "../structure/words.js";
import {
  ambiguousAnchor,
  ambiguousLineNumber,
  type Condition,
  lineOf,
  rewordedForField,
  ruledOutByCondition,
} from "./refusals.js";

/** The text in which an edit is placed, and the means to search it. */
export interface Source {
  readonly text: Text;
  /** It says what language the text is in, and is "" for a text with no name. */
  readonly path: string;
  readonly stack: Stack;
  readonly structure?: Structure | undefined;
  readonly allow: Allowed;
  /** Called with the search that settled each anchor. */
  readonly onAnchor?:
    | ((field: string, goal: Goal<object>, verdict: Verdict<object>) => void)
    | undefined;
}

export interface AnchorQuery<Found> {
  readonly field: string;
  readonly goal: Goal<Found>;
  readonly conditions: readonly Condition[];
  readonly line?: number | undefined;
}

export interface FoundAnchor extends Place {
  readonly field: string;
  /** The text as the edit spelled it. */
  readonly sent: string;
  /** The text as the file spells it. */
  readonly found: string;
}

export function matchesIn(verdict: Verdict<object>): readonly Match[] {
  if (verdict.outcome === "accepted") return [verdict.first];
  return verdict.outcome === "ambiguous" ? verdict.matches : [];
}

export function withConditions<Found>(
  goal: Goal<Found>,
  conditions: readonly Condition[],
): Goal<Found> {
  return { ...goal, admits: (match) => conditions.every(({ admits }) => admits(match)) };
}

/** `test` gets the offsets of the whole text. */
export function byPosition(
  otherwise: Condition["otherwise"],
  test: (range: Range) => boolean,
): Condition {
  return {
    admits: ({ passage, start, end }) => test(inWholeText(passage, { start, end })),
    otherwise,
  };
}

/** Maps a range of the original text to where its remaining part is after `splices`. */
function rangeAfter({ start, end }: Range, splices: readonly Splice[]): Range {
  let newStart = start;
  let newEnd = end;
  for (const splice of splices) {
    if (splice.start >= end) break;
    const growth = splice.text.length - (splice.end - splice.start);
    const isAbove = splice.start < start || splice.end === start;
    if (isAbove) newStart += growth + Math.max(0, splice.end - start);
    newEnd += splice.end <= end ? growth : splice.start - end;
  }
  return { start: newStart, end: newEnd };
}

const originalLayouts = new WeakMap<Text, Layout>();

/** Finds the anchors of one edit in one text. Its methods throw a RefusalError. */
export class AnchorFinder {
  readonly source: Source;
  readonly words: Words;
  #loosestTier = 0;
  #wholeLayout: Layout | undefined;

  constructor(source: Source) {
    this.source = source;
    this.words = new Words(source.path, source.structure);
  }

  /** The layout of the whole text or, if that is streamed, of the lines around `range`. */
  *layoutAround(range: Range): Work<Layout> {
    return this.#wholeLayout ?? (yield* this.#layoutOf(yield* this.source.text.around(range)));
  }

  *layoutAtEnd(): Work<Layout> {
    return this.#wholeLayout ?? (yield* this.#layoutOf(yield* this.source.text.aroundEnd()));
  }

  /** The layout of a new text. It is parsed only if a string in it may have several lines. */
  *layoutOfTyped(typed: string): Work<Layout> {
    const { path, structure } = this.source;
    const mayHaveLongString = visibleLines(typed).length > 1 && /["'`]|<<|\[\[/.test(typed);
    const outline = mayHaveLongString
      ? yield* askStructure(() => structure?.read(typed, path))
      : undefined;
    return new Layout({ passage: new Passage(typed), isCut: false }, path, outline);
  }

  *#layoutOf(vicinity: Vicinity): Work<Layout> {
    const { text, path, structure } = this.source;
    if (text.heldOriginal === undefined) return new Layout(vicinity, path);
    const outline = yield* askStructure(() => structure?.read(vicinity.passage.text, path));
    this.#wholeLayout = new Layout(vicinity, path, outline);
    return this.#wholeLayout;
  }

  /** The layout of the text before the batch's edits. Undefined if it is streamed. */
  *originalLayout(): Work<Layout | undefined> {
    const { text, path, structure } = this.source;
    const original = text.heldOriginal;
    if (original === undefined || originalLayouts.has(text)) return originalLayouts.get(text);
    const outline = yield* askStructure(() => structure?.read(original, path));
    originalLayouts.set(
      text,
      new Layout({ passage: new Passage(original), isCut: false }, path, outline),
    );
    return originalLayouts.get(text);
  }

  /** A condition on a match's surroundings. `test` gets the offsets of its layout. */
  *byLayout(
    otherwise: Condition["otherwise"],
    test: (layout: Layout, range: Range) => boolean,
  ): Work<Condition> {
    const isHeld = this.source.text.heldOriginal !== undefined;
    let layout = isHeld ? yield* this.layoutAround({ start: 0, end: 0 }) : undefined;
    const admits = ({ passage, start, end }: Match): boolean => {
      // Of a stream, only the passage with the match is at hand.
      if (!layout || (!isHeld && layout.passage !== passage))
        layout = new Layout({ passage, isCut: true }, this.source.path);
      return test(layout, inPassage(layout.passage, inWholeText(passage, { start, end })));
    };
    return { admits, otherwise };
  }

  /** The loosest strategy that was needed so far. */
  get strategy(): string {
    return this.source.stack.strategies[this.#loosestTier]?.name ?? "";
  }

  noteStrategy(strategy: string): void {
    const tier = this.source.stack.strategies.findIndex(({ name }) => name === strategy);
    this.#loosestTier = Math.max(this.#loosestTier, tier);
  }

  *locate(query: AnchorQuery<object>): Work<FoundAnchor> {
    return yield* this.anchorFrom(query, yield* this.judge(query));
  }

  *anchorFrom(query: AnchorQuery<object>, verdict: Verdict<object>): Work<FoundAnchor> {
    const { first } = yield* this.accept(query, verdict);
    const found = first.passage.text.slice(first.start, first.end);
    return { ...placeOf(first), field: query.field, sent: query.goal.edit.oldText, found };
  }

  *judge<Found extends object>(query: AnchorQuery<Found>): Work<Verdict<Found>> {
    const { field, line, conditions } = query;
    const lines = line === undefined ? query.goal.edit.lines : ([line, line] as const);
    const goal = withConditions({ ...query.goal, edit: { ...query.goal.edit, lines } }, conditions);
    let verdict = yield* this.source.text.judge(goal, this.source.stack);
    if (line !== undefined && this.source.text.hasSplices) {
      verdict = yield* this.#withLineAsRead(query, line, verdict);
    }
    this.source.onAnchor?.(field, goal, verdict);
    return verdict;
  }

  *accept<Found extends object>(
    query: AnchorQuery<Found>,
    verdict: Verdict<Found>,
  ): Work<Accepted<Found>> {
    switch (verdict.outcome) {
      case "accepted":
        this.noteStrategy(verdict.strategy);
        return verdict;
      case "refused":
        throw new RefusalError(verdict.refusal);
      case "ambiguous":
        throw new RefusalError(ambiguousAnchor(query.field, verdict.count, verdict.matches));
      case "absent":
        throw new RefusalError(yield* this.#explainAbsence(query));
    }
  }

  /**
   * A line number may refer to the file as it was read, or to the text after the batch's earlier
   * edits, as a refusal's numbers do. Both readings are tried, and the edit is refused if they name
   * different places.
   */
  *#withLineAsRead<Found extends object>(
    { field, goal, conditions }: AnchorQuery<Found>,
    line: number,
    asNow: Verdict<Found>,
  ): Work<Verdict<Found>> {
    const original = yield* this.source.text.originalLine(line);
    const moved = rangeAfter(original, this.source.text.splices);
    const startsThere = byPosition("", ({ start }) => start >= moved.start && start < moved.end);
    const asRead = yield* this.source.text.judge(
      withConditions(goal, [startsThere, ...conditions]),
      this.source.stack,
    );
    if (asNow.outcome === "absent" || asRead.outcome === "refused") return asRead;
    const [one, other] = [matchesIn(asNow)[0], matchesIn(asRead)[0]];
    // If the line was moved or deleted with the sought text on it, that text may still be meant.
    const lineAsRead = this.source.text.heldOriginal?.slice(original.start, original.end);
    const firstLine = restOfLine(goal.edit.oldText.trimStart(), 0).trim();
    const wasTaken = moved.start >= moved.end && (lineAsRead?.includes(firstLine) ?? true);
    if (one && (other ? lineOf(one) !== lineOf(other) : wasTaken)) {
      throw new RefusalError(ambiguousLineNumber(field, line, other ? [one, other] : [one]));
    }
    return asNow;
  }

  *#explainAbsence({ field, goal, conditions, line }: AnchorQuery<object>): Work<Refusal> {
    const { oldText, newText, lines } = goal.edit;
    const anywhere = toLocate({ oldText, wholeLines: goal.edit.wholeLines, lines });
    const matches = matchesIn(yield* this.source.text.judge(anywhere, this.source.stack));
    const onLine: Condition = {
      admits: (match) => line === undefined || lineOf(match) === line,
      otherwise: `not line ${line}`,
    };
    if (matches.length > 0) return ruledOutByCondition(field, matches, [...conditions, onLine]);
    const absence = yield* this.source.text.find(goal, this.source.stack);
    if (!isRefusal(absence)) {
      return ruledOutByCondition(field, [absence.first], [...conditions, onLine]);
    }
    return rewordedForField(field, absence, newText !== oldText);
  }
}
