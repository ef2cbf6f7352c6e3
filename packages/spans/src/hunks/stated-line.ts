// Uses a hunk's stated line. It picks among equal matches, and a match at that line is never
// silently skipped for one elsewhere.

import { isBlank, say, splitLines } from "@spanedit/core";
import { type Place, throwRefusal, type Work } from "@spanedit/core/internal";
import type { EditChange } from "../contract/change.js";
import { eachScope, type HunkFinder, type HunkScopes, type Survey } from "./hunk-finder.js";

export interface StatedLine {
  readonly line: number;
  /**
   * The lines that a stated number may mean. There are two if lone CRs make git count lines
   * differently from a listing.
   */
  readonly readingsOf: (line: number) => readonly number[];
  /** False if the patch is known to be of another version of the file. */
  readonly isTrusted: boolean;
}

/**
 * Refuses if newText is already at the stated line. Otherwise a patch that is sent twice would
 * change the next similar text.
 */
function* refuseIfApplied(
  finder: HunkFinder,
  change: EditChange,
  { readingsOf }: StatedLine,
): Work<void> {
  const { newText, wholeLines, hint } = change;
  if (hint?.line === undefined || isBlank(newText)) return;
  const result = { oldText: newText, newText, wholeLines };
  if ((yield* finder.placesAt(readingsOf(hint.line), result, finder.strictStack)).length === 0)
    return;
  throwRefusal(
    "NOT_FOUND",
    say`{newText} stands at the stated line ${hint.line}, so this edit may be already
      applied. If it is not, read the file there, and send it with more lines around it.`,
  );
}

function refuseAsDisputed(named: string, elsewhere: Place): never {
  throwRefusal(
    "NOT_FOUND",
    say`{oldText} could mean ${named}, but it fits better at line ${elsewhere.line}. Copy it
      exactly from the place that is meant, and state that line.`,
  );
}

/** Blank lines at a text's edges may be padding, but not where a hunk is meant to remove them. */
function refuseIfBlankIsGone({ oldText, newText }: EditChange, place: Place): void {
  const [oldLines, newLines] = [splitLines(oldText), splitLines(newText)];
  const removesBlankAt = (edge: number): boolean =>
    isBlank(oldLines.at(edge) ?? "") && newLines.at(edge)?.trim() !== "";
  const isShorter = place.lastLine - place.line + 1 < oldLines.length;
  if (!isShorter || !(removesBlankAt(0) || removesBlankAt(-1))) return;
  throwRefusal(
    "NOT_FOUND",
    say`At line ${place.line} the file lacks a blank line that {oldText} removes, so this
      edit may be already applied. Read the file there.`,
  );
}

/**
 * Away from the stated line, a loose match under the hunk's heading does not win over an exact
 * match elsewhere.
 */
function* refuseIfExactElsewhere(finder: HunkFinder, change: EditChange, place: Place): Work<void> {
  const { strictStack } = finder;
  if ((yield* finder.placesAt([place.line], change, strictStack)).length > 0) return;
  const [exact] = yield* finder.placesIn(undefined, change, strictStack);
  if (exact) refuseAsDisputed(`line ${place.line}, under the line named after @@`, exact);
}

export function* surveyWithStatedLine(
  finder: HunkFinder,
  change: EditChange,
  scope: HunkScopes | undefined,
  stated: StatedLine,
): Work<Survey> {
  const { isTrusted } = stated;
  const { strictStack } = finder;
  const readings = stated.readingsOf(stated.line);
  const exact = yield* finder.placesAt(readings, change, strictStack);
  // A hunk that only adds beside its context still matches after it has been applied.
  const mayMatchAgain = change.newText.includes(change.oldText);
  if (exact.length === 0 || mayMatchAgain) yield* refuseIfApplied(finder, change, stated);
  if (isTrusted && exact.length === 1) {
    for (const scopeOf of eachScope(scope)) {
      if ((yield* finder.placesAt(readings, change, strictStack, yield* scopeOf())).length > 0)
        return { places: exact };
    }
  }

  const survey = yield* finder.survey(change, scope);
  const [best] = survey.places;
  if (!best) return isTrusted && exact.length === 1 ? { places: exact } : survey;
  refuseIfBlankIsGone(change, best);
  const named =
    exact.length > 0 ? exact : yield* finder.placesAt(readings, change, finder.source.stack);
  if (!named[0]) {
    if (scope) yield* refuseIfExactElsewhere(finder, change, best);
    return survey;
  }
  const agreed = survey.places.filter(({ line }) => named.some((place) => place.line === line));
  if (agreed.length === 0) refuseAsDisputed(`the stated line ${named[0].line}`, best);
  return isTrusted ? { ...survey, places: agreed } : survey;
}
