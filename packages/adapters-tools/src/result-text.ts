import type { Refusal } from "@spanedit/core";
import { clip } from "@spanedit/core/internal";
import type { ApplyResult, Diagnostics, FileResult } from "@spanedit/editor";

const MAX_DIFF_LENGTH = 2_000;
const MAX_PREVIEW_LENGTH = 20_000;
const MAX_LISTED = 10;
const DONE = { edited: "Edited", created: "Created", deleted: "Deleted", moved: "Moved" } as const;

export interface ToolResult {
  readonly ok: boolean;
  /** For the model, either way. */
  readonly text: string;
}

/** `batchSize` tells whether the model needs to hear which of its changes was at fault. */
export function refusalText({ code, message, path, index }: Refusal, batchSize = 1): ToolResult {
  const where = path === undefined ? "" : ` in ${clip(path, 200)}`;
  const which = batchSize > 1 && index !== undefined ? `, change ${index + 1} of ${batchSize}` : "";
  const none = batchSize > 1 ? " (none was applied: send them all again)" : "";
  return { ok: false, text: `${code}${where}${which}${none}: ${message}` };
}

function listed(entries: readonly string[]): string[] {
  const omitted = entries.length - MAX_LISTED;
  return omitted > 0 ? [...entries.slice(0, MAX_LISTED), `${omitted} more`] : [...entries];
}

function diagnosticLines({ status, items, reason }: Diagnostics): string[] {
  if (status === "unknown") return [`Not checked for errors. ${reason}`];
  const doubt = status === "unconfirmed" ? " (unconfirmed)" : "";
  if (items.length === 0) return [`No new errors${doubt}.`];
  const entries = items.map(
    ({ line, severity, message }) => `line ${line}: ${severity}: ${clip(message, 300)}`,
  );
  return [`New problems${doubt}:`, ...listed(entries)];
}

/** The hunks without the file's names, cut after a whole line. */
function changedLines(diff: string, room: number): string[] {
  const hunks = diff
    .split(/\r?\n/)
    .slice(2, -1)
    .map((line) => clip(line, 300))
    .join("\n");
  if (hunks.length <= room) return hunks === "" ? [] : [hunks];
  return [
    `${hunks.slice(0, hunks.lastIndexOf("\n", room) + 1)}(the rest of the diff is not shown)`,
  ];
}

function fileText(file: FileResult, room: number): string {
  const { path, action, from, diff, edits, diagnostics } = file;
  const places = edits.map(({ line, count, strategy }) => {
    return `${count > 1 ? `${count} places from line` : "line"} ${line} (${strategy})`;
  });
  const name = from === undefined ? path : `${from} to ${path}`;
  const warnings = edits.flatMap((edit) =>
    edit.warnings.map(({ message }) => `Warning: ${message}`),
  );
  return [
    `${DONE[action]} ${name}${places.length > 0 ? ` at ${listed(places).join(", ")}` : ""}.`,
    // The model has just written a new file's lines itself.
    ...(action === "edited" || action === "moved" ? changedLines(diff, room) : []),
    ...listed([...new Set(warnings)]),
    ...(diagnostics ? diagnosticLines(diagnostics) : []),
  ].join("\n");
}

export function resultText(result: ApplyResult, batchSize = 1): ToolResult {
  if (!result.ok) return refusalText(result.error, batchSize);
  const room = (result.dryRun ? MAX_PREVIEW_LENGTH : MAX_DIFF_LENGTH) / result.files.length;
  const heading = result.dryRun ? ["Dry run: nothing was written. The result would be:"] : [];
  const texts = result.files.map((file) => fileText(file, room));
  return { ok: true, text: [...heading, ...texts].join("\n") };
}
