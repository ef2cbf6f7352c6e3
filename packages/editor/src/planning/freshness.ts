import type { Change, Warning } from "@spanedit/core";
import { refuse } from "@spanedit/core/internal";
import type { Location } from "../storage/storage.js";
import type { Workplace } from "../workplace.js";
import type { WorkingFile } from "./working-file.js";

export const REMATCHED: Warning = {
  code: "STALE_REMATCHED",
  message:
    "The file had changed since it was read. oldText still matched one place exactly, so the " +
    "edit was applied. Read the file to see the other changes.",
};

export function refuseAsStale(): never {
  refuse(
    "STALE_CONTENT",
    "The file has changed since it was read. Read it again, then redo the change.",
  );
}

/** Refuses a change to a file that the caller has not seen as it is. "stale" allows a rematch. */
export async function checkFreshness(
  { options, versions }: Workplace,
  { origin }: WorkingFile,
  at: Location,
  change: Change,
  requireRead: boolean,
): Promise<"fresh" | "stale"> {
  if (!origin) return change.ifVersion === undefined ? "fresh" : refuseAsStale();
  const seenHere = at.real === origin.location.real ? versions.get(at) : undefined;
  const expected = change.ifVersion ?? seenHere ?? versions.get(origin.location);
  if (expected === undefined && requireRead) {
    refuse(
      "NOT_READ",
      "This file exists and has not been read. Read it first, then send the change again.",
    );
  }
  if (expected === undefined || expected === (await origin.stored.content.version()))
    return "fresh";
  const isEdit = change.kind === undefined || change.kind === "edit";
  const mayRematch = options.onStale === "rematch" && isEdit && !change.lines && !change.hint?.line;
  return mayRematch && change.ifVersion === undefined && !change.replaceAll
    ? "stale"
    : refuseAsStale();
}
