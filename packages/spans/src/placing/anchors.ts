// An anchor is any text of an edit that names a place. Each goes through the stack and the arbiter.

import type { Refusal } from "@spanedit/core";
import {
  type Accepted,
  type Goal,
  isRefusal,
  type Match,
  type Place,
  placeOf,
  RefusalError,
  toLocate,
  type Verdict,
  type Work,
} from "@spanedit/core/internal";
import {
  ambiguousAnchor,
  ambiguousLineNumber,
  lineOf,
  rewordedForField,
  ruledOutByCondition,
} from "./anchor-refusals.js";
import { byPosition, type Condition, rangeAfter } from "./conditions.js";
import type { SpanSource } from "./source.js";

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

/** Finds the anchors of one edit in one text. Its methods throw a RefusalError. */
export class AnchorFinder {
  readonly source: SpanSource;
  #loosestTier = 0;

  constructor(source: SpanSource) {
    this.source = source;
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
    if (line !== undefined && this.source.text.splices.length > 0) {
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
    if (one && other && lineOf(one) !== lineOf(other)) {
      throw new RefusalError(ambiguousLineNumber(field, line, [one, other]));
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
