// The searches that placing a hunk needs. All go through the arbiter, and none changes the text.

import { countLineBreaks, type Edit, type LineRange, type Stack } from "@spanedit/core";
import {
  type Accepted,
  awaited,
  type Goal,
  isRefusal,
  type Match,
  type Place,
  RefusalError,
  toSurvey,
  type Work,
} from "@spanedit/core/internal";
import type { Source } from "../anchors/anchors.js";
import type { Scope } from "../anchors/scope.js";
import { type Replaced, toWrite } from "../doubts/inspection.js";

/** A tolerant match may have this many more blank lines than the hunk has lines. */
const SPARE_LINES = 20;

export interface Survey {
  readonly places: readonly Place[];
  /** Where they were found. */
  readonly scope?: Scope | undefined;
}

function startingIn(edit: Edit, [from, to]: LineRange): Edit {
  const [ownFrom, ownTo] = edit.lines ?? [1, Infinity];
  return { ...edit, lines: [Math.max(from, ownFrom), Math.min(to, ownTo)] };
}

export function inScope<Found>(goal: Goal<Found>, scope: Scope | undefined): Goal<Found> {
  if (!scope) return goal;
  const [from, to] = scope.lines;
  const height = countLineBreaks(goal.edit.oldText) + SPARE_LINES;
  const edit = startingIn(goal.edit, [from - height, to]);
  return { ...goal, edit, admits: (match) => scope.isTouchedBy(match) };
}

/** Where a hunk may match. */
export interface HunkScopes {
  /** From the narrowest outwards. An exact match in any of them wins over a loose one. */
  readonly named: readonly Scope[];
  /** What follows them at their own level. It counts only if they hold no match. */
  readonly below?: (() => Work<Scope>) | undefined;
}

/** The scopes in their order. Each is made on demand, since the last needs the whole text read. */
export function eachScope(scopes: HunkScopes | undefined): (() => Work<Scope | undefined>)[] {
  if (!scopes) return [() => awaited(undefined)];
  return [
    ...scopes.named.map((scope) => () => awaited(scope)),
    ...(scopes.below ? [scopes.below] : []),
  ];
}

export class HunkFinder {
  readonly source: Source;
  readonly strictStack: Stack;
  /**
   * Surveys are cached, because a patch may repeat one hunk a thousand times, and each would find a
   * thousand places.
   */
  readonly #surveys = new Map<HunkScopes | undefined, Map<string, Survey>>();

  constructor(source: Source, strictStack: Stack) {
    this.source = source;
    this.strictStack = strictStack;
  }

  /** Finds every place of an edit in one of its scopes, by the strictest strategy that finds any. */
  *survey(edit: Edit, scopes?: HunkScopes): Work<Survey> {
    const known = this.#surveys.get(scopes) ?? new Map<string, Survey>();
    this.#surveys.set(scopes, known);
    const key = JSON.stringify([edit.oldText, edit.wholeLines, edit.lines]);
    const survey = known.get(key) ?? (yield* this.#surveyScopes(edit, scopes));
    known.set(key, survey);
    return survey;
  }

  *placesAt(lines: readonly number[], edit: Edit, stack: Stack, scope?: Scope): Work<Place[]> {
    const found: Place[] = [];
    for (const line of lines) {
      for (const place of yield* this.placesIn(scope, startingIn(edit, [line, line]), stack))
        found.push(place);
    }
    return found;
  }

  *placesIn(scope: Scope | undefined, edit: Edit, stack: Stack): Work<readonly Place[]> {
    // The strategies see the real edit, since some read newText to tell what was meant.
    const verdict = yield* this.source.text.judge(
      inScope({ ...toSurvey(edit), edit }, scope),
      stack,
    );
    if (verdict.outcome === "refused") throw new RefusalError(verdict.refusal);
    return verdict.outcome === "accepted" ? verdict.places : [];
  }

  replaceAt({ line, start }: Place, edit: Edit): Work<Accepted<Replaced>> {
    const admits = (match: Match): boolean => match.passage.offset + match.start === start;
    return this.#accept({ ...toWrite(startingIn(edit, [line, line]), this.source.allow), admits });
  }

  /** Refuses, saying what to send next, unless the scope holds just what the edit asks for. */
  replaceIn(scope: Scope | undefined, edit: Edit): Work<Accepted<Replaced>> {
    return this.#accept(inScope(toWrite(edit, this.source.allow), scope));
  }

  *#accept(goal: Goal<Replaced>): Work<Accepted<Replaced>> {
    const placed = yield* this.source.text.find(goal, this.source.stack);
    if (isRefusal(placed)) throw new RefusalError(placed);
    return placed;
  }

  *#surveyScopes(edit: Edit, scopes: HunkScopes | undefined): Work<Survey> {
    const { stack } = this.source;
    if (!scopes) return { places: yield* this.placesIn(undefined, edit, stack) };
    const { named, below } = scopes;
    for (const usedStack of named.length > 1 ? [this.strictStack, stack] : [stack]) {
      for (const scope of named) {
        const places = yield* this.placesIn(scope, edit, usedStack);
        // Where doubt has widened a scope, a match is a twin, but no place to write.
        if (places.some((place) => scope.isSureOf(place))) return { places, scope };
      }
    }
    const scope = below && (yield* below());
    return { places: scope ? yield* this.placesIn(scope, edit, stack) : [], scope };
  }
}
