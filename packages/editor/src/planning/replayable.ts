// A batch's result as exact, guarded changes: forwards for a plan, and backwards for an undo.

import type { Change } from "@spanedit/core";
import type { DescribedOutcome } from "./outcomes.js";
import type { Placement, WorkingFile } from "./working-file.js";
import type { Workspace } from "./workspace.js";

/** Results must survive JSON unchanged, so they hold no undefined. */
function targetOf(file: WorkingFile, path: string): { path: string; encoding?: string } {
  return file.encoding === undefined ? { path } : { path, encoding: file.encoding };
}

function creation(file: WorkingFile, path: string, text: string): Change {
  const mode = file.mode === undefined ? {} : { mode: file.mode };
  return { kind: "create", ...targetOf(file, path), text, verbatim: true, ...mode };
}

/** A file that the batch both creates and deletes leaves no trace. */
function lasting({ placements }: Workspace): Placement[] {
  return placements.filter(({ file }) => file.origin || !file.isDeleted);
}

export async function forwardChanges(
  workspace: Workspace,
  outcomes: readonly DescribedOutcome[],
): Promise<Change[]> {
  const changes: Change[] = [];
  for (const { file, inverse } of outcomes) {
    if (!file.origin || inverse.length === 0) continue;
    const ifVersion = await file.origin.stored.content.version();
    const target = targetOf(file, file.origin.location.spelled);
    changes.push({ kind: "splice", ...target, ifVersion, splices: file.document.splices });
  }
  for (const placement of lasting(workspace)) {
    const { file, path } = placement;
    const guard = file.origin && { ifVersion: await file.origin.stored.content.version() };
    const target = { ...targetOf(file, path), ...guard };
    if (placement.kind === "move") changes.push({ kind: "move", ...target, to: placement.to });
    else if (placement.kind === "delete") changes.push({ kind: "delete", ...target });
    else changes.push(creation(file, path, file.document.textFor("create")));
  }
  return changes;
}

export async function undoChanges(
  workspace: Workspace,
  outcomes: readonly DescribedOutcome[],
): Promise<Change[]> {
  const changes: Change[] = [];
  const versions = new Map(outcomes.map(({ file, result }) => [file, result.version]));
  for (const { file, inverse, result } of outcomes) {
    if (inverse.length === 0 || result.version === null) continue;
    const target = targetOf(file, file.location.spelled);
    changes.push({ kind: "splice", ...target, ifVersion: result.version, splices: inverse });
  }
  for (const placement of lasting(workspace).reverse()) {
    const { file, path } = placement;
    // A file with no outcome was moved away and back, and so has the version that it began with.
    const version = versions.has(file)
      ? versions.get(file)
      : await file.document.original.version();
    const guard = version ? { ifVersion: version } : {};
    if (placement.kind === "move") {
      changes.push({ kind: "move", ...targetOf(file, placement.to), ...guard, to: path });
    } else if (placement.kind === "create") {
      changes.push({ kind: "delete", ...targetOf(file, path), ...guard });
    } else {
      changes.push(creation(file, path, file.document.original.text ?? ""));
    }
  }
  return changes;
}
