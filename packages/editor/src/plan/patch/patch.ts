// Plans one file's patch. All its hunks are placed against the text as it stands before the first.

import { countLineBreaks } from "@spanedit/core";
import { throwRefusal } from "@spanedit/core/internal";
import type { EditChange, InsertChange } from "@spanedit/spans";
import {
  doubtsAboutText,
  type Hunk,
  type PlacedHunk,
  type PlacingContext,
  placeByText,
  splicesOf,
} from "@spanedit/spans/internal";
import type { Document } from "../../text/document.js";
import { startsOfGitLines } from "../../text/git-lines.js";
import { lastLinesOf } from "../../text/numbered-chunks.js";
import { type GuardedFile, guardedFile } from "../guards.js";
import { planInsert, spliceForInsertion } from "../insert.js";
import { cutOffDoubts } from "../remarks.js";
import type { ResolvedChange } from "../resolve.js";
import { sourceFor } from "../span-edit.js";
import { pin } from "../staleness.js";
import type { Workspace } from "../workspace.js";
import { type BaseMatch, compareWithBase, placeAsStated, refuseIfCutOff } from "./git-index.js";
import { type HunkChange, hunkOf, isEditHunk, withHunkContext } from "./hunk.js";

function isAppending(resolved: HunkChange): resolved is ResolvedChange<InsertChange> {
  return resolved.change.kind === "insert" && resolved.change.afterLine === "end";
}

async function placeInsertion(
  document: Document,
  hunk: Hunk,
  change: InsertChange,
  baseMatch: BaseMatch | undefined,
): Promise<PlacedHunk> {
  const line = hunk.statedLine ?? 1;
  if (baseMatch === "other") {
    throwRefusal(
      "STALE_CONTENT",
      `This hunk only adds lines, before line ${line}. The diff's index line is of another ` +
        "version of the file, so that number cannot be trusted. Add a line of context.",
    );
  }
  const verbatim = change.verbatim && baseMatch === undefined;
  const splice = await spliceForInsertion(document, { ...change, afterLine: line - 1, verbatim });
  return {
    hunk,
    strategy: "exact",
    line,
    splices: [splice],
    remarks: doubtsAboutText("", change.text),
  };
}

/** Git ends no line at a lone CR, so in a file that has one a stated number may mean two lines. */
async function lineReadings(
  document: Document,
  hunks: readonly Hunk<EditChange>[],
): Promise<(line: number) => number[]> {
  const statedLines = hunks.flatMap(({ statedLine, change }) =>
    statedLine === undefined ? [] : [statedLine, change.hint?.line ?? statedLine],
  );
  const mayCountOtherwise = statedLines.length > 0 && document.mayHaveLoneCarriageReturn;
  const gitStarts = mayCountOtherwise
    ? await startsOfGitLines(document.chunks(), statedLines)
    : undefined;
  return (line) => [...new Set([line, gitStarts?.get(line)?.line ?? line])];
}

async function placeWithoutProof(
  workspace: Workspace,
  guarded: GuardedFile,
  hunks: readonly Hunk[],
  baseMatch: BaseMatch | undefined,
): Promise<PlacedHunk[]> {
  const { document } = guarded.file;
  const { options, pacer } = workspace.call;
  const edits = hunks.filter(isEditHunk);
  const context: PlacingContext = {
    source: sourceFor(workspace, guarded),
    strictStack: options.strictStack,
    isTrusted: baseMatch !== "other",
    readingsOf: await lineReadings(document, edits),
    lastLines: () => lastLinesOf(document.chunks()),
  };
  const placed = await pacer.run(placeByText(context, edits));
  for (const hunk of hunks) {
    const { change } = hunk;
    if (change.kind !== "insert") continue;
    placed.push(
      await withHunkContext(hunk, () => placeInsertion(document, hunk, change, baseMatch)),
    );
  }
  return placed;
}

function growthOf({ change }: Hunk): number {
  if (change.kind === "insert") return countLineBreaks(change.text);
  return countLineBreaks(change.newText) - countLineBreaks(change.oldText);
}

/** Each hunk is reported at the line to which the hunks above it have moved it. */
function recordReports(
  { file }: GuardedFile,
  changes: readonly HunkChange[],
  placed: readonly PlacedHunk[],
): void {
  const byIndex = new Map(changes.map((resolved) => [resolved.index, resolved]));
  const lines = new Map<PlacedHunk, number>();
  let growth = 0;
  for (const one of placed.toSorted((above, below) => above.line - below.line)) {
    lines.set(one, Math.max(1, one.line + growth));
    growth += growthOf(one.hunk);
  }
  for (const one of placed) {
    const { hunk, strategy, splices } = one;
    const warnings = byIndex.get(hunk.index)?.review(one.remarks) ?? [];
    const line = lines.get(one) ?? one.line;
    if (isEditHunk(hunk)) {
      file.edits.push({ strategy, line: () => line, count: splices.length, warnings });
    } else {
      file.warnings.push(...warnings);
    }
    file.wantsFormat ||= hunk.change.kind !== "insert" || !hunk.change.verbatim;
  }
}

/** A hunk's context has placed it, though no splice touches that. */
function makeHunks({ file }: GuardedFile, placed: readonly PlacedHunk[]): void {
  for (const { hunk, line } of placed) {
    if (isEditHunk(hunk)) pin(file, [line, line + countLineBreaks(hunk.change.oldText.trimEnd())]);
  }
  file.document.splice(splicesOf(placed));
}

async function planHunks(workspace: Workspace, changes: readonly HunkChange[]): Promise<void> {
  let guarded: GuardedFile | undefined;
  for (const resolved of changes) {
    guarded = await withHunkContext(resolved, () => guardedFile(workspace, resolved));
  }
  const [first] = changes;
  if (!first || !guarded) return;
  const { file } = guarded;
  const { document } = file;
  const { pacer } = workspace.call;
  const firstHint = first.change.hint?.hunk;
  const index = firstHint?.index;
  const baseMatch = index && (await compareWithBase(index, document));
  const hunks = changes.map((resolved) => hunkOf(resolved, firstHint?.number === 1));
  const proven =
    index && baseMatch === "same" && (await placeAsStated(document, hunks, index, pacer));
  if (proven) {
    makeHunks(guarded, proven);
    recordReports(guarded, changes, proven);
    return;
  }

  await workspace.prepareSearches(file, first.at);

  const placed = await placeWithoutProof(workspace, guarded, hunks, baseMatch);
  makeHunks(guarded, placed);
  const last = changes.at(-1) ?? first;
  if (index && baseMatch === "same" && last.change.hint?.hunk?.endsInput)
    await refuseIfCutOff(index, document);
  else last.review(cutOffDoubts(last.change));
  recordReports(guarded, changes, placed);
}

/** `changes` are the hunks of one file, or one edit that has a hint. */
export async function planPatch(
  workspace: Workspace,
  changes: readonly HunkChange[],
): Promise<void> {
  const inPlace = changes.filter((resolved) => !isAppending(resolved));
  await planHunks(workspace, inPlace);
  // Appended hunks come last, because the other hunks may change how the last line ends.
  for (const resolved of changes.filter(isAppending)) {
    await withHunkContext(resolved, () => planInsert(workspace, resolved));
  }
}
