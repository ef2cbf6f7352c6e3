import type { Change, Warning } from "@spanedit/core";
import { refuse } from "@spanedit/core/internal";
import type { EditorContext } from "../context.js";
import type { Request } from "./requests.js";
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

/**
 * Any version will do that the batch has seen the file at, so that its changes can share one guard
 * and undos can be joined. But a splice's offsets fit only the text as it is now.
 */
async function checkGuard(file: WorkingFile, { kind }: Change, ifVersion: string): Promise<void> {
  const { origin, document, confirmedVersions } = file;
  if (kind !== "splice") {
    if (confirmedVersions.has(ifVersion)) return;
    if (ifVersion === (await origin?.stored.content.version())) return;
  }
  if (ifVersion === (await document.version())) {
    confirmedVersions.add(ifVersion);
  } else if (kind === "splice" && document.splices.length > 0) {
    refuse(
      "STALE_CONTENT",
      "This splice is not of the text that the batch's earlier changes leave, so its offsets do " +
        "not fit.",
    );
  } else {
    refuseAsStale();
  }
}

/** Line numbers have moved in a file that changed, and a replaceAll would reach unseen text. */
function mayRematch(change: Change): boolean {
  const isEdit = change.kind === undefined || change.kind === "edit";
  return isEdit && !change.lines && !change.hint?.line && !change.replaceAll;
}

/** Refuses a change to a file that the caller has not seen as it is. "stale" allows a rematch. */
export async function checkFreshness(
  { options, versions }: EditorContext,
  file: WorkingFile,
  { change, at }: Request,
  requireRead: boolean,
): Promise<"fresh" | "stale"> {
  const { origin } = file;
  if (change.ifVersion !== undefined) await checkGuard(file, change, change.ifVersion);
  if (change.ifVersion !== undefined || !origin) return "fresh";

  const seenHere = at.real === origin.location.real ? versions.get(at) : undefined;
  const seen = seenHere ?? versions.get(origin.location);
  if (seen === undefined && requireRead) {
    refuse(
      "NOT_READ",
      "This file exists and has not been read. Read it first, then send the change again.",
    );
  }
  if (seen === undefined || seen === (await origin.stored.content.version())) return "fresh";
  return options.onStale === "rematch" && mayRematch(change) ? "stale" : refuseAsStale();
}
