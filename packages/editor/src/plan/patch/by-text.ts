// Places a patch's hunks by their text: each by itself, and by their order where that is not
// enough.

import { type Edit, lineEndingOf, type Splice, type Stack, say, splitLines } from "@spanedit/core";
import {
  type Accepted,
  type Place,
  placeOf,
  RefusalError,
  throwRefusal,
  withMessage,
} from "@spanedit/core/internal";
import type { ContextHunk, EditChange } from "@spanedit/spans";
import type { Replaced } from "@spanedit/spans/internal";
import { toRefusal } from "../../support/errors.js";
import type { Pacer } from "../../support/pacer.js";
import type { Document } from "../../text/document.js";
import { startsOfGitLines } from "../../text/git-lines.js";
import { HintScopes } from "./hint-scopes.js";
import { type Hunk, type PlacedHunk, withHunkContext } from "./hunk.js";
import { HunkFinder, type Survey } from "./hunk-finder.js";
import { narrowedByOrder } from "./order.js";
import type { Scope } from "./scope.js";
import { changedPartOf } from "./splices.js";
import { type StatedLine, surveyWithStatedLine } from "./stated-line.js";

export interface PlacingContext {
  readonly document: Document;
  readonly path: string;
  readonly stack: Stack;
  readonly strictStack: Stack;
  readonly trustsLines: boolean;
  readonly pacer: Pacer;
}

/** A hunk of context alone has no `hunk`. It only takes part in the order. */
interface Surveyed extends Survey {
  readonly hunk?: Hunk<EditChange>;
}

function withRemark(remark: string, thrown: unknown): RefusalError {
  const refusal = toRefusal(thrown);
  return new RefusalError(withMessage(refusal, say`${remark} ${refusal}`));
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
    this.#finder = new HunkFinder(placing.document, placing.stack, placing.pacer);
    this.#scopes = new HintScopes(placing.document, placing.path);
  }

  async placeAll(): Promise<PlacedHunk[]> {
    const { document, pacer } = this.#placing;
    const statedLines = this.#hunks.flatMap(({ statedLine, change }) =>
      statedLine === undefined ? [] : [statedLine, change.hint?.line ?? statedLine],
    );
    const mayCountOtherwise = statedLines.length > 0 && document.mayHaveLoneCarriageReturn;
    const gitStarts = mayCountOtherwise
      ? await startsOfGitLines(document.chunks(), statedLines)
      : undefined;
    const readingsOf = (line: number): number[] => [
      ...new Set([line, gitStarts?.get(line)?.line ?? line]),
    ];
    for (const hunk of this.#hunks) {
      await pacer.checkpoint();
      await withHunkContext(hunk, () => this.#survey(hunk, readingsOf));
    }

    const choices = narrowedByOrder(this.#surveyed.map(({ places }) => places));
    const placed: PlacedHunk[] = [];
    for (const [index, { hunk, area }] of this.#surveyed.entries()) {
      if (!hunk) continue;
      await pacer.checkpoint();
      const places = choices[index] ?? [];
      placed.push(await withHunkContext(hunk, () => this.#replace(hunk, { places, area })));
    }
    return placed;
  }

  async #survey(hunk: Hunk<EditChange>, readingsOf: StatedLine["readingsOf"]): Promise<void> {
    const { change, statedLine } = hunk;
    const { hint = {} } = change;
    const context = await this.#surveyContexts(hint.hunk?.above ?? []);
    const scope = await this.#scopes.of(hint, context);
    const survey =
      statedLine === undefined || hint.atEnd || change.replaceAll
        ? await this.#finder.survey(change, scope)
        : await surveyWithStatedLine(this.#finder, change, scope, {
            line: statedLine,
            readingsOf,
            isTrusted: this.#placing.trustsLines,
            strictStack: this.#placing.strictStack,
          });
    if (survey.places.length === 0) await this.#refuseAsAbsent(hunk, scope);
    this.#surveyed.push({ ...survey, hunk });
    // Context after the last hunk serves only to choose among places, so it is not an error if it
    // is missing.
    await this.#surveyContexts(hint.hunk?.below ?? []).catch((thrown: unknown) => {
      if (toRefusal(thrown).code !== "NOT_FOUND") throw thrown;
    });
  }

  /** Finds each context-only hunk in turn, and returns the places of the last one. */
  async #surveyContexts(contexts: readonly ContextHunk[]): Promise<readonly Place[] | undefined> {
    let places: readonly Place[] | undefined;
    for (const context of contexts) {
      const scope = await this.#scopes.of({ after: context.after }, places);
      const survey = await this.#finder.survey(asEdit(context), scope);
      if (survey.places.length === 0) {
        await this.#explainAbsence(asEdit(context), scope).catch((thrown: unknown) => {
          throw withRemark("This concerns the hunk of context alone before this one.", thrown);
        });
      }
      this.#surveyed.push(survey);
      places = survey.places;
    }
    return places;
  }

  async #refuseAsAbsent(hunk: Hunk<EditChange>, scope: Scope | undefined): Promise<void> {
    await this.#explainAbsence(hunk.change, scope).catch((thrown: unknown) => {
      const earlier = this.#hunks.slice(0, this.#hunks.indexOf(hunk));
      if (!earlier.some(({ change }) => buildsOn(change, hunk.change))) throw thrown;
      throw withRemark("A hunk cannot build on another: all meet the file as it is now.", thrown);
    });
  }

  async #explainAbsence(edit: Edit, scope: Scope | undefined): Promise<never> {
    const [elsewhere] = scope ? (await this.#finder.survey(edit)).places : [];
    // The text is nowhere in the file, so this call refuses, and names the nearest text.
    if (!elsewhere) await this.#finder.replaceIn(undefined, edit);
    throwRefusal(
      "NOT_FOUND",
      say`{oldText} is not ${scope?.description ?? "there"}, so this edit may be already applied. It
        stands at line ${elsewhere?.line ?? 0}: if that place is meant, name it instead.`,
    );
  }

  async #replace(hunk: Hunk<EditChange>, { places, area }: Survey): Promise<PlacedHunk> {
    const { change } = hunk;
    const [only, rival] = places;
    // With several places and no replaceAll, this refuses, and lists them.
    const accepted =
      only && !rival && !change.replaceAll
        ? await this.#finder.replaceAt(only, change)
        : await this.#finder.replaceIn(area, change);
    const { strategy, warnings, first } = accepted;
    const placed = { hunk, strategy, warnings, line: placeOf(first).line };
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
): Promise<PlacedHunk[]> {
  return new Placer(placing, hunks).placeAll();
}
