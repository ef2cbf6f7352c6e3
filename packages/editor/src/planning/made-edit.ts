import type { Warning } from "@spanedit/core";
import type { Accepted, Passage } from "@spanedit/core/internal";
import type { EditReport } from "../results.js";
import type { Document } from "./document.js";

/** An edit's report, whose line may be left to count while the disk works. */
export interface MadeEdit extends Omit<EditReport, "line"> {
  readonly line: number | { readonly passage: Passage; readonly start: number };
}

export function madeEdit(placed: Accepted, warnings: Warning[], document: Document): MadeEdit {
  const { strategy, splices, first } = placed;
  // Only the original is held anyway. Any other passage would be kept alive by the wait.
  const canWait = first.passage === document.originalLines;
  const line = canWait ? first : first.passage.lineAt(first.start);
  return { strategy, line, count: splices.length, warnings };
}

export function reportOn(edit: MadeEdit): EditReport {
  const { line } = edit;
  return { ...edit, line: typeof line === "number" ? line : line.passage.lineAt(line.start) };
}
