// Turns the workspace, with its history, into the ChangeSet.

import { makeRefusal, RefusalError } from "@spanedit/core/internal";
import { foldersAbove } from "../storage/paths.js";
import { withErrorContext } from "../support/errors.js";
import type { Pacer } from "../support/pacer.js";
import type { Before, ChangeSet, FileChange, Rename, SeenPath, Update } from "./change-set.js";
import type { WorkingFile } from "./working-file.js";
import { contextOf, type Workspace } from "./workspace.js";

function directly(file: Update): Rename {
  return { file, from: file.before.location, to: file.after.location };
}

/** Orders the moves so that each goes to a name that is free by then. */
function renamesOf(files: readonly FileChange[]): Rename[] {
  const unordered = new Map<string, Update>();
  for (const file of files) {
    if (file.action === "moved") unordered.set(file.before.location.real, file);
  }
  const chains: Rename[][] = [];
  for (const [origin, first] of unordered) {
    unordered.delete(origin);
    // Each of these files occupies the destination of the one before it.
    const inTheWay: Update[] = [];
    let destination = first.after.location.real;
    for (let next = unordered.get(destination); next; next = unordered.get(destination)) {
      unordered.delete(destination);
      inTheWay.push(next);
      destination = next.after.location.real;
    }
    const clearing = inTheWay.reverse().map(directly);
    const own = directly(first);
    const isCycle = inTheWay.length > 0 && destination === origin;
    chains.push(
      isCycle
        ? [{ ...own, to: "spare" }, ...clearing, { ...own, from: "spare" }]
        : [...clearing, own],
    );
  }
  return chains.flat();
}

async function fileChangeOf(working: WorkingFile): Promise<FileChange | undefined> {
  const { origin, location, document, data, mode, edits, warnings, isCaseOnlyRename } = working;
  const fields = {
    context: contextOf(working),
    edits,
    warnings,
    isStreamed: document.isStreamed,
    isWrittenWhole: working.isWrittenWhole,
  };
  const before: Before | undefined = origin && {
    ...origin,
    excerpts: (ranges) => document.excerptsOfOriginal(ranges),
  };
  if (working.isDeleted) return before && { ...fields, action: "deleted", before };

  const splices = (await document.differsFromOriginal()) ? document.splices : [];
  const content = splices.length > 0 ? data.content.spliced(splices) : data.content;
  const file = { ...data, content, mode };
  if (!before) {
    const text = document.wholeText("create");
    return { ...fields, action: "created", after: { location, file }, text };
  }
  const { merge, seenAfter } = working;
  const update = { ...fields, before, splices, isCaseOnlyRename, merge, seenAfter };
  if (isCaseOnlyRename || location.real !== before.location.real) {
    return { ...update, action: "moved", after: { location, file } };
  }
  if (splices.length === 0 && mode === data.mode) return undefined;
  return { ...update, action: "edited", after: { location: before.location, file } };
}

/** A batch cannot leave both a file and a folder of one name. */
function refuseNesting(paths: ReadonlyMap<string, SeenPath>): void {
  for (const [real, inner] of paths) {
    if (!inner.holdsFileAfter) continue;
    for (const folder of foldersAbove(real)) {
      const outer = paths.get(folder);
      if (!outer?.holdsFileAfter || (outer.before && inner.before)) continue;
      const later = (outer.context.index ?? 0) > (inner.context.index ?? 0) ? outer : inner;
      const message = "This batch uses one name for both a file and a folder.";
      throw new RefusalError({ ...later.context, ...makeRefusal("NOT_A_FILE", message) });
    }
  }
}

export async function netEffectOf(workspace: Workspace, pacer: Pacer): Promise<ChangeSet> {
  const paths = new Map<string, SeenPath>();
  for (const [real, state] of workspace.paths) {
    const { location, before, file } = state;
    paths.set(real, { location, before, context: contextOf(state), holdsFileAfter: Boolean(file) });
  }
  refuseNesting(paths);

  const files: FileChange[] = [];
  for (const working of workspace.files) {
    await pacer.checkpoint();
    const change = await withErrorContext(contextOf(working), () => fileChangeOf(working));
    if (change) files.push(change);
  }
  if (files.length > 0) return { files, renames: renamesOf(files), paths };
  const [first] = workspace.files;
  const cause = workspace.files.some(({ wasFormatted }) => wasFormatted)
    ? "The project's formatter takes these changes back, so every file would stay as it is. Its style cannot be changed by an edit."
    : "These changes would leave every file as it is.";
  const unchanged = makeRefusal("NO_CHANGE", cause);
  throw new RefusalError({ ...(first && contextOf(first)), ...unchanged });
}
