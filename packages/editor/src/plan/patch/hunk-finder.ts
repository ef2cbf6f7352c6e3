// The searches that placing a hunk needs. All go through the arbiter, and none changes the text.

import { countLineBreaks, type Edit, type LineRange, type Stack } from "@spanedit/core";
import {
  type Accepted,
  type Goal,
  isRefusal,
  type Match,
  type Place,
  placeOf,
  RefusalError,
  toSurvey,
} from "@spanedit/core/internal";
import { type Replaced, toWrite } from "@spanedit/spans/internal";
import type { Pacer } from "../../support/pacer.js";
import type { Document } from "../../text/document.js";
import type { Area, Scope } from "./scope.js";

/** A tolerant match may have this many more blank lines than the hunk has lines. */
const SPARE_LINES = 20;

export interface Survey {
  readonly places: readonly Place[];
  /** Where they were found. */
  readonly area?: Area | undefined;
}

function startingIn(edit: Edit, [from, to]: LineRange): Edit {
  const [ownFrom, ownTo] = edit.lines ?? [1, Infinity];
  return { ...edit, lines: [Math.max(from, ownFrom), Math.min(to, ownTo)] };
}

function within<Found>(goal: Goal<Found>, area: Area | undefined): Goal<Found> {
  if (!area) return goal;
  const [from, to] = area.lines;
  const height = countLineBreaks(goal.edit.oldText) + SPARE_LINES;
  const edit = startingIn(goal.edit, [from - height, to]);
  return { ...goal, edit, admits: (match: Match) => area.admits(placeOf(match)) };
}

export class HunkFinder {
  readonly document: Document;
  readonly stack: Stack;
  /**
   * Surveys are cached, because a patch may repeat one hunk a thousand times, and each would find a
   * thousand places.
   */
  readonly #surveys = new Map<Scope | undefined, Map<string, Survey>>();

  readonly #pacer: Pacer;
  constructor(document: Document, stack: Stack, pacer: Pacer) {
    this.#pacer = pacer;
    this.document = document;
    this.stack = stack;
  }

  /**
   * Finds every place of an edit in the first area that has any, by the strictest strategy that
   * finds one.
   */
  async survey(edit: Edit, scope?: Scope): Promise<Survey> {
    const known = this.#surveys.get(scope) ?? new Map<string, Survey>();
    this.#surveys.set(scope, known);
    const key = JSON.stringify([edit.oldText, edit.wholeLines, edit.lines]);
    const survey = known.get(key) ?? (await this.#surveyAreas(edit, scope));
    known.set(key, survey);
    return survey;
  }

  async placesAt(lines: readonly number[], edit: Edit, stack: Stack): Promise<Place[]> {
    const found: Place[] = [];
    for (const line of lines) {
      const places = await this.#places(startingIn(edit, [line, line]), undefined, stack);
      for (const place of places) found.push(place);
    }
    return found;
  }

  placesAnywhere(edit: Edit, stack: Stack): Promise<readonly Place[]> {
    return this.#places(edit, undefined, stack);
  }

  replaceAt({ line, start }: Place, edit: Edit): Promise<Accepted<Replaced>> {
    const admits = (match: Match): boolean => match.passage.offset + match.start === start;
    return this.#accept({ ...toWrite(startingIn(edit, [line, line])), admits });
  }

  /** Refuses, saying what to send next, unless the area holds just what the edit asks for. */
  replaceIn(area: Area | undefined, edit: Edit): Promise<Accepted<Replaced>> {
    return this.#accept(within(toWrite(edit), area));
  }

  async #accept(goal: Goal<Replaced>): Promise<Accepted<Replaced>> {
    const placed = await this.#pacer.run(this.document.find(goal, this.stack));
    if (isRefusal(placed)) throw new RefusalError(placed);
    return placed;
  }

  async #surveyAreas(edit: Edit, scope: Scope | undefined): Promise<Survey> {
    for (const area of scope?.areas ?? [undefined]) {
      const places = await this.#places(edit, area, this.stack);
      if (places.length > 0) return { places, area };
    }
    return { places: [] };
  }

  async #places(edit: Edit, area: Area | undefined, stack: Stack): Promise<readonly Place[]> {
    // The strategies see the real edit, since some read newText to tell what was meant.
    const verdict = await this.#pacer.run(
      this.document.judge(within({ ...toSurvey(edit), edit }, area), stack),
    );
    if (verdict.outcome === "refused") throw new RefusalError(verdict.refusal);
    return verdict.outcome === "accepted" ? verdict.places : [];
  }
}
