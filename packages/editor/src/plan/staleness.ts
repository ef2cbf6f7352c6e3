// A file that has changed since its caller saw it. The batch is refused with what changed, or it is
// planned on the text as it was seen, and carried over to the text as it is.

import { type LineRange, type Range, splitLines } from "@spanedit/core";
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
import type { Call } from "../call/call.js";
import { CellView, withoutMarks } from "../notebook/cell-view.js";
import { notebookFrom } from "../notebook/notebook.js";
import { TextContent } from "../text/content.js";
import { documentOf } from "../text/document-of.js";
import { Hunks } from "../text/hunks.js";
import { splicesBetween } from "../text/line-diff.js";
import { LineChanges, originalLinesOf, rangeOfLines } from "../text/line-ranges.js";
import { rebase } from "../text/rebase.js";
import type { WorkingFile } from "./working-file.js";

const MAX_DIFF_LENGTH = 1_500;
const MAX_LINE_LENGTH = 400;
const CONTEXT_LINES = 1;
const STALE = "The file has changed since it was read.";

/** A notebook is compared by its cells, since nobody has read its JSON. */
function asShown({ location }: WorkingFile, text: string): string {
  const notebook = /\.ipynb$/i.test(location.real) ? notebookFrom(text) : undefined;
  const view = notebook && CellView.of(notebook);
  return withoutByteOrderMark(view ? view.shown(view.text) : text);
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
  const message = `${STALE} ${isWhole ? "Check your change against this:" : advice}\n${diff}`;
  const version = isWhole ? await stored.content.version() : undefined;
  throw new RefusalError({ ...makeRefusal("STALE_CONTENT", message), ...(version && { version }) });
}

/** The version for which a change was made, if it may be carried over from there. */
function baseVersionOf(
  call: Call,
  { location }: WorkingFile,
  { kind = "edit", ifVersion }: Change,
): string | undefined {
  if (call.purpose === "retraction")
    return kind === "splice" || kind === "move" ? ifVersion : undefined;
  const isPlaced = kind === "edit" || kind === "insert" || kind === "move";
  return call.rematches && isPlaced && ifVersion === undefined
    ? call.seenOf(location)?.version
    : undefined;
}

/** Makes the text that the caller has seen the file's document, if the file has changed and may be rematched. */
export async function takeAsSeen(call: Call, file: WorkingFile, change: Change): Promise<void> {
  const stored = file.origin?.file;
  const version = baseVersionOf(call, file, change);
  if (!stored || version === undefined || stored.undecodable || file.document.isStreamed) return;
  const now = await stored.content.version();
  const text =
    version === now || call.hasConfirmed(now) ? undefined : call.conversation.texts.get(version);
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
    const sought =
      "replaceAll" in change && change.replaceAll
        ? splitLines(change.oldText.trim())[0]?.trim()
        : undefined;
    return sought !== undefined && shownNow.split(sought).length > shownSeen.split(sought).length;
  };
  if (changes.some(hasNewMatch)) return true;
  const breaks = async (before: string, after: string): Promise<boolean> =>
    before !== after &&
    (await call.options.structure?.findBreak?.(
      withoutByteOrderMark(before),
      withoutByteOrderMark(after),
      file.location.real,
    )) !== undefined;
  const spoilsNotebook =
    /\.ipynb$/i.test(file.location.real) && notebookFrom(current) && !notebookFrom(merged);
  return (
    Boolean(spoilsNotebook) || ((await breaks(current, merged)) && !(await breaks(seen, planned)))
  );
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
