// Places a patch's hunks by their text: each by itself, and by their order where that is not
// enough.

import {
  type Edit,
  lineEndingOf,
  type Refusal,
  type Splice,
  type Stack,
  say,
  splitLines,
} from "@spanedit/core";
import {
  type Accepted,
  type Place,
  placeOf,
  RefusalError,
  throwRefusal,
  type Work,
  withMessage,
} from "@spanedit/core/internal";
import type { Source } from "../anchors/anchors.js";
import type { ContextHunk, EditChange } from "../contract/change.js";
import { Faults } from "../doubts/faults.js";
import type { Replaced } from "../doubts/inspection.js";
import { HintScopes, type LastLines } from "./hint-scopes.js";
import type { Hunk, PlacedHunk } from "./hunk.js";
import { HunkFinder, type HunkScopes, type Survey } from "./hunk-finder.js";
import { narrowedByOrder } from "./order.js";
import { changedPartOf } from "./splices.js";
import { type StatedLine, surveyWithStatedLine } from "./stated-line.js";

export interface PlacingContext extends Pick<StatedLine, "readingsOf" | "isTrusted"> {
  readonly source: Source;
  readonly strictStack: Stack;
  lastLines(): Promise<LastLines>;
}

/** A hunk of context alone has no `hunk`. It only takes part in the order. */
interface Surveyed extends Survey {
  readonly hunk?: Hunk<EditChange>;
}

/** Runs `work`, and passes any refusal through `amend`. */
function* amending<Result>(work: Work<Result>, amend: (refusal: Refusal) => Refusal): Work<Result> {
  try {
    return yield* work;
  } catch (thrown) {
    throw thrown instanceof RefusalError ? new RefusalError(amend(thrown.refusal)) : thrown;
  }
}

function withRemark(remark: string): (refusal: Refusal) => Refusal {
  return (refusal) => withMessage(refusal, say`${remark} ${refusal}`);
}

function asEdit({ text }: ContextHunk): Edit {
  return { oldText: text, newText: text, wholeLines: true };
}

/** Whether `later` seeks a line that only `earlier` would put there. */
function buildsOn(earlier: Edit, later: Edit): boolean {
  const before = new Set(splitLines(earlier.oldText));
  const added = splitLines(earlier.newText).filter((line) => line.trim() && !before.has(line));
  const sought = new Set(splitLines(later.oldText));
  return added.some((line) => sought.has(line));
}

/** A diff that says how the file's last line ends is held to exactly that. */
function atExactEnd({ first }: Accepted<Replaced>, change: EditChange, splice: Splice): Splice {
  const { passage, start, end } = first;
  const hasFinalBreak = lineEndingOf(passage.text) !== "";
  if (hasFinalBreak !== (lineEndingOf(change.oldText) !== "")) {
    const contradiction = hasFinalBreak
      ? 'says "No newline at end of file", but the file ends with a line break'
      : 'lacks "No newline at end of file" after its last old line, which has no line break';
    throwRefusal("NOT_FOUND", `The hunk ${contradiction}. The diff may be already applied.`);
  }
  if (passage.text.slice(start, end) === change.oldText) return { ...splice, text: change.newText };
  const result = splice.text + passage.text.slice(end);
  if (result === "" || (lineEndingOf(result) === "") === (lineEndingOf(change.newText) === "")) {
    return splice;
  }
  throwRefusal(
    "NOT_FOUND",
    "The hunk changes how the file's last line ends, so its lines must be copied exactly.",
  );
}

class Placer {
  readonly #placing: PlacingContext;
  readonly #hunks: readonly Hunk<EditChange>[];
  readonly #finder: HunkFinder;
  readonly #scopes: HintScopes;
  readonly #surveyed: Surveyed[] = [];

  constructor(placing: PlacingContext, hunks: readonly Hunk<EditChange>[]) {
    this.#placing = placing;
    this.#hunks = hunks;
    this.#finder = new HunkFinder(placing.source, placing.strictStack);
    this.#scopes = new HintScopes(placing.source, placing.strictStack, placing.lastLines);
  }

  *placeAll(): Work<PlacedHunk[]> {
    yield* this.#forEach((hunk) => this.#survey(hunk));

    const choices = narrowedByOrder(this.#surveyed.map(({ places }) => places));

    const surveys = new Map(
      this.#surveyed.map(({ hunk, scope }, index) => [
        hunk,
        { places: choices[index] ?? [], scope },
      ]),
    );
    return yield* this.#forEach((hunk) => this.#replace(hunk, surveys.get(hunk) ?? { places: [] }));
  }

  /** Goes on past a hunk that is refused, and then refuses with all such hunks. */
  *#forEach<Result>(work: (hunk: Hunk<EditChange>) => Work<Result>): Work<Result[]> {
    const results: Result[] = [];
    const faults = new Faults();
    for (const hunk of this.#hunks) {
      try {
        results.push(yield* work(hunk));
      } catch (thrown) {
        if (!(thrown instanceof RefusalError) || thrown.refusal.code === "ABORTED") throw thrown;
        faults.add({ path: hunk.change.path, index: hunk.index, ...thrown.refusal }, {});
        if (faults.isFull) break;
      }
    }
    if (faults.refusal) throw new RefusalError(faults.refusal);
    return results;
  }

  *#survey(hunk: Hunk<EditChange>): Work<void> {
    const { change, statedLine } = hunk;
    const { hint = {} } = change;
    const context = yield* this.#surveyContexts(hint.hunk?.above ?? []);
    const scope = yield* this.#scopes.of(hint, context);
    const survey =
      statedLine === undefined || hint.atEnd || change.replaceAll
        ? yield* this.#finder.survey(change, scope)
        : yield* surveyWithStatedLine(this.#finder, change, scope, {
            line: statedLine,
            readingsOf: this.#placing.readingsOf,
            isTrusted: this.#placing.isTrusted,
          });
    if (survey.places.length === 0) yield* this.#refuseAsAbsent(hunk, scope);
    this.#surveyed.push({ ...survey, hunk });
    // Context after the last hunk serves only to choose among places, so it is not an error if it
    // is missing.
    try {
      yield* this.#surveyContexts(hint.hunk?.below ?? []);
    } catch (thrown) {
      if (!(thrown instanceof RefusalError) || thrown.refusal.code !== "NOT_FOUND") throw thrown;
    }
  }

  /** Finds each context-only hunk in turn, and returns the places of the last one. */
  *#surveyContexts(contexts: readonly ContextHunk[]): Work<readonly Place[] | undefined> {
    let places: readonly Place[] | undefined;
    for (const context of contexts) {
      const scope = yield* this.#scopes.of({ after: context.after }, places);
      const survey = yield* this.#finder.survey(asEdit(context), scope);
      if (survey.places.length === 0) {
        const remark = "This concerns the hunk of context alone before this one.";
        yield* amending(this.#explainAbsence(asEdit(context), scope), withRemark(remark));
      }
      this.#surveyed.push(survey);
      places = survey.places;
    }
    return places;
  }

  *#refuseAsAbsent(hunk: Hunk<EditChange>, scope: HunkScopes | undefined): Work<void> {
    const absence = this.#explainAbsence(hunk.change, scope);
    const earlier = this.#hunks.slice(0, this.#hunks.indexOf(hunk));
    if (!earlier.some(({ change }) => buildsOn(change, hunk.change))) yield* absence;
    yield* amending(
      absence,
      withRemark("A hunk cannot build on another: all meet the file as it is now."),
    );
  }

  *#explainAbsence(edit: Edit, scope: HunkScopes | undefined): Work<never> {
    const [elsewhere] = scope ? (yield* this.#finder.survey(edit)).places : [];
    // The text is nowhere in the file, so this call refuses, and names the nearest text.
    if (!elsewhere) yield* this.#finder.replaceIn(undefined, edit);
    throwRefusal(
      "NOT_FOUND",
      say`{oldText} is not ${scope?.named.at(-1)?.description ?? "there"}, so this edit may be already applied. It
        stands at line ${elsewhere?.line ?? 0}: if that place is meant, name it instead.`,
    );
  }

  *#replace(hunk: Hunk<EditChange>, { places, scope }: Survey): Work<PlacedHunk> {
    const { change } = hunk;
    const [only, rival] = places;
    // With several places and no replaceAll, this refuses, and lists them.
    const accepted =
      only && !rival && !change.replaceAll
        ? yield* this.#finder.replaceAt(only, change)
        : yield* this.#finder.replaceIn(scope, change);
    const { strategy, remarks, first } = accepted;
    const placed = { hunk, strategy, remarks, line: placeOf(first).line };
    const [found, ...others] = accepted.splices;
    if (!found || others.length > 0) return { ...placed, splices: accepted.splices };
    const splice = change.hint?.hunk?.exactEnd ? atExactEnd(accepted, change, found) : found;
    const replaced = first.passage.text.slice(first.start, first.end);
    return { ...placed, splices: [changedPartOf(splice, replaced)] };
  }
}

export function placeByText(
  placing: PlacingContext,
  hunks: readonly Hunk<EditChange>[],
): Work<PlacedHunk[]> {
  return new Placer(placing, hunks).placeAll();
}
