// A file that has changed since its caller saw it. The batch is refused with what changed, or it is
// planned on the text as it was seen, and carried over to the text as it is.

import {
  type LineRange,
  type Range,
  type Splice,
  splitLines,
  withLineEnding,
} from "@spanedit/core";
import {
  applySplices,
  clip,
  lineStartAt,
  makeRefusal,
  nextLineStart,
  RefusalError,
  withoutByteOrderMark,
} from "@spanedit/core/internal";
import type { Change } from "@spanedit/spans";
import { firstAnchorOf, isPlainEdit, type Place, placesOf } from "@spanedit/spans/internal";
import type { Call } from "../call/call.js";
import { withoutMarks } from "../notebook/cell-view.js";
import { isNotebookPath, notebookFrom } from "../notebook/notebook.js";
import { shownText } from "../notebook/shown-text.js";
import { TextContent } from "../text/content.js";
import { documentOf } from "../text/document-of.js";
import { Hunks } from "../text/hunks.js";
import { splicesBetween } from "../text/line-diff.js";
import { LineChanges, originalLinesOf, rangeOfLines } from "../text/line-ranges.js";
import { rebase } from "../text/rebase.js";
import { wordPattern } from "../text/words.js";
import { isEdit } from "./resolve.js";
import type { WorkingFile } from "./working-file.js";

const MAX_DIFF_LENGTH = 1_500;
const MAX_LINE_LENGTH = 400;
const CONTEXT_LINES = 1;
const STALE = "The file has changed since it was read.";

function asShown({ location }: WorkingFile, text: string): string {
  return shownText(location.real, text);
}

/** A short diff. If not all of it fits, it starts near `line` of the earlier text. */
async function changesSince(
  { pacer }: Call,
  file: WorkingFile,
  seen: string,
  line = 1,
): Promise<{ diff: string; isWhole: boolean }> {
  const [before, after] = [
    asShown(file, seen),
    asShown(file, file.origin?.file.content.text ?? ""),
  ];
  if (before !== after && withLineEnding(before, "\n") === withLineEnding(after, "\n"))
    return { diff: "(Only its line endings.)", isWhole: true };
  const hunks = new Hunks(CONTEXT_LINES);
  const excerpt = { offset: 0, firstLine: 1, text: before, isCut: false };
  await pacer.run(hunks.add(excerpt, await pacer.run(splicesBetween(before, after))));
  const whole = hunks.text.replaceAll("\r\n", "\n").trimEnd();
  if (whole === "") return { diff: "(None of the lines that a read shows.)", isWhole: true };
  if (whole.length <= MAX_DIFF_LENGTH) return { diff: whole, isWhole: true };

  const all = whole.split(/^(?=@@ )/m);
  const nearest = all.findLastIndex((hunk) => Number.parseInt(hunk.slice(4), 10) <= line);
  const rows = all.slice(Math.max(0, nearest)).join("").split("\n", 100);
  const shown = rows.map((row) => clip(row, MAX_LINE_LENGTH)).join("\n");
  const end = shown.length > MAX_DIFF_LENGTH ? shown.lastIndexOf("\n", MAX_DIFF_LENGTH) : undefined;
  return { diff: `${shown.slice(0, end)}\n(There are more changes.)`, isWhole: false };
}

/** `seenVersion` is the one that the change was made for. The refusal has a `version` if it shows all changes. */
export async function refuseAsStale(
  call: Call,
  file?: WorkingFile,
  seenVersion?: string,
  line?: number,
): Promise<never> {
  const seen = seenVersion === undefined ? undefined : call.conversation.texts.get(seenVersion);
  const stored = file?.origin?.file;
  const advice = "Read it again, then redo the change.";
  if (
    !file ||
    seen === undefined ||
    stored?.content.text === undefined ||
    stored.isBinary ||
    stored.undecodable
  )
    throw new RefusalError(makeRefusal("STALE_CONTENT", `${STALE} ${advice}`));
  const { diff, isWhole } = await changesSince(call, file, seen, line);
  const now = await stored.content.version();
  const version = isWhole && !call.hasConfirmed(now) ? now : undefined;
  const message = `${STALE} ${version ? "Check your change against this:" : advice}\n${diff}`;
  throw new RefusalError({ ...makeRefusal("STALE_CONTENT", message), ...(version && { version }) });
}

/** The first line number that a change names. */
export function lineNamedBy(change: Change): number | undefined {
  if (change.kind === "insert") return change.afterLine === "end" ? undefined : change.afterLine;
  return isEdit(change)
    ? (change.line ?? change.lines?.[0] ?? (change.moveTo ?? change.copyTo)?.line)
    : undefined;
}

/**
 * Makes the text that the caller has seen the file's document, if the file has changed and may be
 * rematched. A change that is confirmed is made in the file as it is, unless `countsLines` says that
 * the batch has the line numbers of the seen text.
 */
export async function takeAsSeen(
  call: Call,
  file: WorkingFile,
  { kind = "edit", ifVersion }: Change,
  countsLines: boolean,
): Promise<void> {
  const stored = file.origin?.file;
  const isRetraction = call.purpose === "retraction";
  const seenVersion = ifVersion === undefined ? call.seenOf(file.location)?.version : undefined;
  const version = isRetraction ? ifVersion : seenVersion;
  const isPlaced = kind !== "create" && kind !== "delete" && !call.isRenaming;
  if (
    !stored ||
    version === undefined ||
    !isPlaced ||
    stored.undecodable ||
    file.document.isStreamed
  )
    return;
  const now = await stored.content.version();
  const isCarried = call.hasConfirmed(now) ? countsLines : call.rematches || isRetraction;
  const text = version !== now && isCarried ? call.conversation.texts.get(version) : undefined;
  if (text === undefined) return;
  file.asSeen = { version, text, current: file.document, pinned: [], pinnedSource: [] };
  file.document = documentOf(new TextContent(text), call.pacer);
}

/** Notes that a range of the document placed a change, and so must not have changed. Call it before the change is made. */
export function pin({ asSeen, document, cells }: WorkingFile, range: Range | LineRange): void {
  if (!asSeen) return;
  const text = document.wholeText("rematch");
  const { start, end } = "start" in range ? range : rangeOfLines(text, range);
  if (!cells) {
    asSeen.pinned.push(originalLinesOf(asSeen.text, document.splices, { start, end }));
    return;
  }
  const lines = text.slice(lineStartAt(text, start), nextLineStart(text, Math.max(start, end - 1)));
  asSeen.pinnedSource.push(...withoutMarks(lines).filter((part) => cells.view.text.includes(part)));
}

/** Whether the others' changes bring what a carried edit would overlook, or break the file together with it. */
async function conflicts(
  call: Call,
  file: WorkingFile,
  changes: readonly Change[],
  planned: string,
  merged: string,
): Promise<boolean> {
  const { text: seen = "", pinnedSource = [] } = file.asSeen ?? {};
  const current = file.origin?.file.content.text ?? "";
  const [shownSeen, shownNow] = [asShown(file, seen), asShown(file, current)];
  if (pinnedSource.some((lines) => !`\n${shownNow}`.includes(`\n${lines}`))) return true;
  const hasNewMatch = (change: Change): boolean => {
    if (!isEdit(change) || !change.replaceAll) return false;
    const firstLine = splitLines(change.oldText.trim())[0]?.trim() ?? "";
    const sought =
      change.wholeWord && /^[\p{L}\p{N}_$]+$/u.test(firstLine) ? wordPattern(firstLine) : firstLine;
    return shownNow.split(sought).length > shownSeen.split(sought).length;
  };
  // A caller that has been shown the file's new numbers may mean those.
  const hasUnclearLine = (change: Change): boolean => {
    const line = lineNamedBy(change);
    if (line === undefined || !call.conversation.renumbered.has(file.location.real)) return false;
    const [asRead, asNow] = [shownSeen, shownNow].map((text) => splitLines(text)[line - 1]);
    const mayBeMeant =
      !isEdit(change) ||
      change.lines ||
      asNow?.includes(firstAnchorOf(change)[1].trim().split("\n")[0] ?? "");
    return (
      asRead !== undefined &&
      Boolean(mayBeMeant) &&
      new LineChanges(shownSeen, shownNow).shiftAt(line) !== 0
    );
  };
  if (changes.some((change) => hasNewMatch(change) || hasUnclearLine(change))) return true;
  const breaks = async (before: string, after: string): Promise<boolean> =>
    before !== after &&
    (await call.options.structure?.findBreak?.(
      withoutByteOrderMark(before),
      withoutByteOrderMark(after),
      file.location.real,
    )) !== undefined;
  const spoilsNotebook =
    isNotebookPath(file.location.real) && notebookFrom(current) && !notebookFrom(merged);
  return (
    Boolean(spoilsNotebook) || ((await breaks(current, merged)) && !(await breaks(seen, planned)))
  );
}

/** Whether the others' lines have put a splice into other blocks, or added to a block that it takes. */
async function changesBlocks(
  call: Call,
  file: WorkingFile,
  seen: string,
  now: string,
  moved: readonly Splice[],
): Promise<boolean> {
  const { stack, structure } = call.options;
  const path = file.location.real;
  if (isNotebookPath(path)) return false;
  const placesIn = (text: string, splices: readonly Splice[]): Promise<Place[]> =>
    call.pacer.run(
      placesOf(
        { text: documentOf(new TextContent(text), call.pacer), path, stack, structure, allow: [] },
        splices,
      ),
    );
  const [before, after] = [await placesIn(seen, file.document.splices), await placesIn(now, moved)];
  const changes = new LineChanges(seen, now);
  const isSameHeader = (line: number, other: number | undefined): boolean =>
    other !== undefined && (changes.keptAt(line) ?? other) === other;
  return before.some(({ headers, cuts }, index) => {
    const place = after[index];
    return (
      place?.cuts !== cuts ||
      place.headers.length !== headers.length ||
      !headers.every((line, depth) => isSameHeader(line, place.headers[depth]))
    );
  });
}

/** Carries what the batch's `changes` of this file have done over to the file as it is. */
export async function carryOver(
  call: Call,
  file: WorkingFile,
  changes: readonly Change[],
): Promise<void> {
  const { asSeen, document, edits } = file;
  if (!asSeen) return;
  const { version, text, current, pinned } = asSeen;
  const now = current.wholeText("rematch");
  const rebased = await call.pacer.run(rebase(text, document.splices, pinned, now));
  if ("conflictLine" in rebased) return refuseAsStale(call, file, version, rebased.conflictLine);
  const planned = document.wholeText("rematch");
  const isPlain = changes.every((change) => isEdit(change) && isPlainEdit(change));
  if (!isPlain && (await changesBlocks(call, file, text, now, rebased.splices)))
    return refuseAsStale(call, file, version);
  if (await conflicts(call, file, changes, planned, applySplices(now, rebased.splices)))
    return refuseAsStale(call, file, version);

  current.splice(rebased.splices);
  file.document = current;
  file.seenAfter = { version: await new TextContent(planned).version(), text: planned };
  const moves = new LineChanges(asShown(file, text), asShown(file, now));
  const moved = (line: number): number => Math.max(1, line + moves.shiftAt(line));
  for (const [index, { taken, ...edit }] of edits.entries()) {
    const lines = taken && {
      ...taken,
      firstLine: moved(taken.firstLine),
      lastLine: moved(taken.lastLine),
    };
    edits[index] = { ...edit, line: () => moved(edit.line()), ...(lines && { taken: lines }) };
  }
  const { diff } = await changesSince(call, file, text);
  const message = `Other lines of the file had changed, and stay so. Read it to go on from there:\n${diff}`;
  (edits[0] ?? file).warnings.push({ code: "STALE_REMATCHED", message });
}

/** Whether a text that the change seeks has a line which only the file as it is now has. */
export function seeksNewText(file: WorkingFile, change: Change): boolean {
  const [seen, now] = [
    asShown(file, file.asSeen?.text ?? ""),
    asShown(file, file.origin?.file.content.text ?? ""),
  ];
  if (!isEdit(change)) return false;
  const { oldText, through, until, insertBefore, insertAfter, within, moveTo, copyTo } = change;
  const { before, after, within: inTarget } = moveTo ?? copyTo ?? {};
  const sought = [
    oldText,
    through,
    until,
    insertBefore,
    insertAfter,
    within,
    before,
    after,
    inTarget,
  ].flat();
  const lines = sought
    .flatMap((text) => [text ?? "", ...splitLines(text ?? "")])
    .map((line) => line.trim());
  return (
    lineNamedBy(change) !== undefined ||
    lines.some((line) => now.includes(line) && !seen.includes(line))
  );
}
