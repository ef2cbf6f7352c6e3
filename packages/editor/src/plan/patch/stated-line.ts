// What a hunk's stated line decides. It picks among equal matches, and it is never passed over.

import { type EditChange, isBlank, type Stack } from "@spanedit/core";
import { type Place, throwRefusal } from "@spanedit/core/internal";
import type { Finder, Survey } from "./finder.js";
import type { Scope } from "./scope.js";

export interface StatedLine {
  /** Two, where lone CRs make git count otherwise than a listing does. */
  readonly readings: readonly number[];
  /** False if the patch is known to be of another version of the file. */
  readonly isTrusted: boolean;
  readonly strictStack: Stack;
}

/** Otherwise a patch that is sent twice would move on to the next text like it. */
async function refuseIfApplied(finder: Finder, change: EditChange, stack: Stack): Promise<void> {
  const { newText, wholeLines, hint } = change;
  if (hint?.line === undefined || isBlank(newText)) return;
  const result = { oldText: newText, newText, wholeLines };
  if ((await finder.placesAt([hint.line], result, stack)).length === 0) return;
  throwRefusal(
    "NOT_FOUND",
    `newText stands at the stated line ${hint.line}, so this edit may be already applied. If it ` +
      "is not, read the file there, and send it with more lines around it.",
  );
}

function refuseAsDisputed(named: Place, elsewhere: Place): never {
  throwRefusal(
    "NOT_FOUND",
    `oldText could mean the stated line ${named.line}, but it fits better at line ` +
      `${elsewhere.line}. Copy it exactly from the place that is meant, and state that line.`,
  );
}

export async function surveyWithStatedLine(
  finder: Finder,
  change: EditChange,
  scope: Scope | undefined,
  { readings, isTrusted, strictStack }: StatedLine,
): Promise<Survey> {
  const exact = await finder.placesAt(readings, change, strictStack);
  // A hunk that only adds beside its context still matches after it has been applied.
  const mayMatchAgain = change.newText.includes(change.oldText);
  if (exact.length === 0 || mayMatchAgain) await refuseIfApplied(finder, change, strictStack);
  const isInScope = (place: Place): boolean =>
    scope?.areas.some((area) => area.admits(place)) ?? true;
  if (isTrusted && exact.length === 1 && exact.every(isInScope)) return { places: exact };

  const survey = await finder.survey(change, scope);
  const [best] = survey.places;
  if (!best) return isTrusted && exact.length === 1 ? { places: exact } : survey;
  const named = exact.length > 0 ? exact : await finder.placesAt(readings, change, finder.stack);
  if (!named[0]) return survey;
  const agreed = survey.places.filter(({ line }) => named.some((place) => place.line === line));
  if (agreed.length === 0) refuseAsDisputed(named[0], best);
  return isTrusted ? { ...survey, places: agreed } : survey;
}
