import { clip } from "@spanedit/core/internal";
import type { FileResult, RenameResult } from "../types/results.js";

const MAX_LISTED = 10;
const MAX_MENTIONS = 30;
const HARMFUL = /(?![\t\n]|\r\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
const DONE = { edited: "Edited", created: "Created", deleted: "Deleted", moved: "Moved" } as const;
const TO_DO = { edited: "edit", created: "create", deleted: "delete", moved: "move" } as const;

/** The first ten entries, and then how many more there are. */
export function abridged(entries: readonly string[]): string[] {
  const omitted = entries.length - MAX_LISTED;
  return omitted > 0 ? [...entries.slice(0, MAX_LISTED), `${omitted} more`] : [...entries];
}

/** Such as "Edited app.py at line 2 (indent)". */
export function summaryOf(file: FileResult, isDryRun: boolean): string {
  const { path, realPath, action, from, edits } = file;
  const verb = isDryRun ? `Would ${TO_DO[action]}` : DONE[action];
  const target = realPath === undefined ? path : `${path} (a link to ${realPath})`;
  const name = from === undefined ? target : `${from} to ${target}`;
  const places = edits.map(({ line, count, strategy }) => {
    const start = count > 1 ? `${count} places from line` : "line";
    return `${start} ${line} (${strategy})`;
  });
  return places.length > 0
    ? `${verb} ${name} at ${abridged(places).join(", ")}`
    : `${verb} ${name}`;
}

/** Such as "Took lines 3-9: «class Old:» … «return total»", so that a model sees what it took. */
export function describeTakenLines({ edits }: FileResult): string[] {
  return edits.flatMap(({ taken }) => {
    if (!taken) return [];
    const { firstLine, lastLine, firstText, lastText } = taken;
    return firstLine === lastLine
      ? `Took line ${firstLine}: «${firstText}»`
      : `Took lines ${firstLine}-${lastLine}: «${firstText}» … «${lastText}»`;
  });
}

/** Says where a renamed symbol's old name still stands. */
export function describeMentions({
  name,
  remaining,
  remainingCount,
}: Extract<RenameResult, { ok: true }>): string[] {
  if (remainingCount === 0)
    return [
      `The word ${name} stands nowhere else. Files that are ignored or protected were not searched.`,
    ];
  const shown = remaining
    .slice(0, MAX_MENTIONS)
    .map(({ path, line, text }) => `${clip(path, 100)}:${line}: ${clip(text, 100)}`);
  const more = remainingCount > shown.length ? [`${remainingCount - shown.length} more`] : [];
  return [`The word ${name} still stands here, and may mean something else:`, ...shown, ...more];
}

/**
 * Escapes control characters and direction marks, which could move a terminal's cursor or reorder
 * the code that it shows.
 */
export function withControlsShown(text: string): string {
  return text.replace(HARMFUL, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
