import type { Change } from "@spanedit/core";
import { refuseField, wrongType } from "@spanedit/core/internal";
import { checkChange } from "../check-change.js";
import type { EditorContext } from "../context.js";
import { concerning, throwIfRefused } from "../errors.js";
import type { Location } from "../storage/storage.js";

/** A change that is well formed, with its paths resolved and inside the root. */
export interface Request {
  readonly change: Change;
  readonly index: number;
  readonly at: Location;
  readonly to: Location | undefined;
}

export async function requestsFor(
  context: EditorContext,
  changes: readonly Change[],
): Promise<Request[]> {
  if (!Array.isArray(changes)) throwIfRefused(wrongType("changes", "an array", changes));
  if (changes.length === 0) refuseField("changes", "is empty. Send at least one.");

  const locations = new Map<string, Location>();
  const locate = async (path: string): Promise<Location> => {
    const location = locations.get(path) ?? (await context.locate(path));
    locations.set(path, location);
    return location;
  };
  const requests: Request[] = [];
  for (const [index, change] of changes.entries()) {
    const subject = typeof change?.path === "string" ? { path: change.path, index } : { index };
    await concerning(subject, async () => {
      throwIfRefused(checkChange(change));
      const at = await locate(change.path);
      const to = change.kind === "move" ? await locate(change.to) : undefined;
      requests.push({ change, index, at, to });
    });
  }
  return requests;
}
