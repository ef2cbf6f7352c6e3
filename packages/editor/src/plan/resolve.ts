import type { Change, EditChange } from "@spanedit/core";
import { refuseField, wrongType } from "@spanedit/core/internal";
import type { Call } from "../call/call.js";
import { checkChange } from "../input/changes.js";
import { checkNotReserved } from "../input/paths.js";
import type { Location } from "../storage/storage.js";
import { throwIfRefused, withErrorContext } from "../support/errors.js";

/** A change that is well formed, with its paths resolved and inside the root. */
export interface ResolvedChange<Kind extends Change = Change> {
  readonly change: Kind;
  readonly index: number;
  readonly at: Location;
  /** Where the file is after the change. Only a move makes that another place. */
  readonly to: Location;
  /** Where the text comes from. Only a copy makes that another place. */
  readonly from: Location;
}

export function isEdit(change: Change): change is EditChange {
  return change.kind === undefined || change.kind === "edit";
}

export async function resolveChanges(
  call: Call,
  changes: readonly Change[],
): Promise<ResolvedChange[]> {
  if (!Array.isArray(changes)) throwIfRefused(wrongType("changes", "an array", changes));
  if (changes.length === 0) refuseField("changes", "is empty. Send at least one.");

  const locations = new Map<string, Location>();
  const locate = async (field: string, path: string): Promise<Location> => {
    const location = locations.get(path) ?? (await call.locate(path, field));
    throwIfRefused(checkNotReserved(field, location.real));
    locations.set(path, location);
    return location;
  };
  const resolved: ResolvedChange[] = [];
  for (const [index, change] of changes.entries()) {
    await call.pacer.checkpoint();
    const context = typeof change?.path === "string" ? { path: change.path, index } : { index };
    await withErrorContext(context, async () => {
      throwIfRefused(checkChange(change));
      const at = await locate("path", change.path);
      const to = change.kind === "move" ? await locate("to", change.to) : at;
      const copyOf = change.kind === "create" ? change.copyOf : undefined;
      const from = copyOf === undefined ? at : await locate("copyOf", copyOf);
      resolved.push({ change, index, at, to, from });
    });
  }
  return resolved;
}

export function locationsOf(resolved: readonly ResolvedChange[]): Location[] {
  return [...new Set(resolved.flatMap(({ at, to, from }) => [at, to, from]))];
}
