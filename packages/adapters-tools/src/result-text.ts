import type { Refusal } from "@spanedit/core";
import { clip } from "@spanedit/core/internal";
import type { ApplyResult, Diagnostic, Diagnostics, FileResult, Plan } from "@spanedit/editor";
import {
  abridged,
  describeOtherFiles,
  describeTakenLines,
  problemsElsewhere,
  summaryOf,
  withControlsShown,
} from "@spanedit/editor/internal";
import type { Warning } from "@spanedit/spans";

const MAX_DIFF_LENGTH = 2_000;
/** With less room than this for each file, a diff would show nothing of use. */
const MIN_DIFF_LENGTH = 100;
/** Beyond this, each further fault of a call gets one line. */
const MAX_FAULTS_LENGTH = 6_000;
const MAX_PREVIEW_LENGTH = 16_000;
export const MAX_TEXT_LENGTH: number = 19_900;
const ROOM_FOR_COUNT = 100;

export interface ToolResult {
  readonly ok: boolean;
  /** For the model, either way. */
  readonly text: string;
  /** The id under which the refused call is kept. `text` has it too. */
  readonly retry?: string;
}

function faultText({ code, message, path, index }: Refusal, batchSize: number, note = ""): string {
  const where = path === undefined ? "" : ` in ${clip(path, 200)}`;
  const which = batchSize > 1 && index !== undefined ? `, change ${index + 1} of ${batchSize}` : "";
  return `${code}${where}${which}${note}: ${message}`;
}

/** How to go on after a refusal, and the id under which the call is kept, if it has one. */
interface Retry {
  readonly id?: string;
  readonly advice: string;
}

/** `batchSize` tells whether the model needs to hear which of its changes was at fault. */
export function refusalText(refusal: Refusal, batchSize = 1, retry?: Retry): ToolResult {
  const none = retry?.id ? " (none was applied)" : " (none was applied: send them all again)";
  const fault = faultText(refusal, batchSize, batchSize > 1 ? none : "");
  const [heading = "", ...rest] = fault.split("\n");
  // A message may end in lines to copy, so the advice cannot follow it.
  let text = [heading, ...(retry ? [retry.advice] : []), ...rest].join("\n");
  for (const other of refusal.others ?? []) {
    const full = faultText(other, batchSize);
    text += `\n\n${text.length < MAX_FAULTS_LENGTH ? full : clip(full.split("\n")[0] ?? "", 200)}`;
  }
  return { ok: false, text: clip(text, MAX_TEXT_LENGTH), ...(retry?.id && { retry: retry.id }) };
}

export function warningLines(warnings: readonly Warning[] = []): string[] {
  return warnings.map(({ message }) => `Warning: ${message}`);
}

function diagnosticLines(diagnostics: Diagnostics): string[] {
  const { status, items, reason } = diagnostics;
  const entryOf = ({ line, severity, message }: Diagnostic): string =>
    `line ${line}: ${severity}: ${clip(message, 300)}`;
  const doubt = status === "unconfirmed" ? " (unconfirmed)" : "";
  const elsewhere = problemsElsewhere(diagnostics).map(
    (problem) => `${problem.path}, ${entryOf(problem)}`,
  );
  const own = items.length > 0 ? [`New problems${doubt}:`, ...abridged(items.map(entryOf))] : [];
  const coverage = describeOtherFiles(diagnostics);
  if (status === "unknown") own.push(`Not checked for errors. ${reason}`);
  if (elsewhere.length > 0) {
    return [...own, "New problems in other files:", ...abridged(elsewhere), ...coverage];
  }
  return [...(own.length > 0 ? own : [`No new errors in this file${doubt}.`]), ...coverage];
}

/** The lines of a diff, without the two that name the file. */
function hunkLinesOf(diff: string): string[] {
  return diff.split(/\r?\n/).slice(2, -1);
}

/** The diff's hunks, cut after the last whole line that fits in `room` characters. */
function changedLines(diff: string, room: number): string[] {
  const hunks = hunkLinesOf(diff)
    .map((line) => clip(line, 300))
    .join("\n");
  if (room < MIN_DIFF_LENGTH) return [];
  if (hunks.length <= room) return hunks === "" ? [] : [hunks];
  return [
    `${hunks.slice(0, hunks.lastIndexOf("\n", room) + 1)}(the rest of the diff is not shown)`,
  ];
}

function warningsOf(file: FileResult): string[] {
  const warnings = [...file.edits, file].flatMap((part) => warningLines(part.warnings));
  return abridged([...new Set(warnings)]);
}

function fileText(file: FileResult, room: number, isDryRun: boolean): string {
  const { action, diff, diagnostics } = file;
  return [
    `${summaryOf(file, isDryRun)}.`,
    ...abridged(describeTakenLines(file)),
    // The model has just written a new file's lines itself.
    ...(action === "edited" || action === "moved" ? changedLines(diff, room) : []),
    ...warningsOf(file),
    ...(diagnostics ? diagnosticLines(diagnostics) : []),
  ].join("\n");
}

/**
 * Describes a plan for the person who approves it. No diff is shortened, and control characters are
 * escaped.
 */
export function planText({ files }: Plan, warnings: readonly Warning[] = []): string {
  const lines = files.flatMap((file) => [
    `${summaryOf(file, true)}.`,
    ...hunkLinesOf(file.diff),
    ...warningsOf(file),
  ]);
  return withControlsShown([...warningLines(warnings), ...lines].join("\n"));
}

function needsAttention({ warnings = [], edits, diagnostics }: FileResult): boolean {
  const isUnclean =
    diagnostics &&
    (diagnostics.status !== "checked" ||
      diagnostics.items.length + problemsElsewhere(diagnostics).length > 0);
  return (
    Boolean(isUnclean) || warnings.length > 0 || edits.some((edit) => edit.warnings.length > 0)
  );
}

/** The files' texts if all fit. Otherwise those with something to report come first, and the rest are counted. */
function fittingTexts(
  files: readonly FileResult[],
  texts: readonly string[],
  room: number,
): readonly string[] {
  if (texts.join("\n").length < room) return texts;
  const entries = files.map((file, index) => ({
    isUrgent: needsAttention(file),
    text: clip(texts[index] ?? "", room / 2),
  }));
  entries.sort((one, other) => Number(other.isUrgent) - Number(one.isUrgent));
  let left = room - ROOM_FOR_COUNT;
  const firstOmitted = entries.findIndex(({ text }) => {
    left -= text.length + 1;
    return left < 0;
  });
  const omitted = firstOmitted === -1 ? [] : entries.splice(firstOmitted);
  const urgentCount = omitted.filter(({ isUrgent }) => isUrgent).length;
  const count = `${omitted.length} more files are not shown, ${urgentCount} of them with warnings or problems.`;
  return [...entries.map(({ text }) => text), ...(omitted.length > 0 ? [count] : [])];
}

export function resultText(result: ApplyResult): ToolResult {
  if (!result.ok) return refusalText(result.error);
  const room = (result.dryRun ? MAX_PREVIEW_LENGTH : MAX_DIFF_LENGTH) / result.files.length;
  const heading = result.dryRun ? ["Dry run: nothing was written."] : [];
  const head = [...abridged(warningLines(result.warnings)), ...heading];
  const texts = result.files.map((file) => fileText(file, room, result.dryRun === true));
  const shown = fittingTexts(result.files, texts, MAX_TEXT_LENGTH - head.join("\n").length);
  return { ok: true, text: clip([...head, ...shown].join("\n"), MAX_TEXT_LENGTH) };
}
