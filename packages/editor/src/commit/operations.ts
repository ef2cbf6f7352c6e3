import type { ChangeSet, Creation, Update } from "../plan/change-set.js";
import type { Operation, Put } from "../storage/storage.js";

function put({ paths }: ChangeSet, change: Creation | Update, path: string): Put {
  const { before, after, context } = change;
  const { content, encoding, mode } = after.file;
  const source = before && { path: before.location.real, file: before.file };
  const previous = paths.get(path)?.before;
  return { kind: "put", path, context, content, encoding, mode, previous, source };
}

function moveOperations(changeSet: ChangeSet, file: Update): Operation[] {
  if (!file.isCaseOnlyRename) return [put(changeSet, file, file.after.location.real)];
  const path = file.before.location.real;
  const to = file.after.location.absolute;
  const rename: Operation = { kind: "rename", path, to, context: file.context };
  const isChanged = file.splices.length > 0 || file.after.file.mode !== file.before.file.mode;
  return isChanged ? [put(changeSet, file, path), rename] : [rename];
}

/**
 * The order is chosen for a file system without a journal. A moved file reaches its new name before
 * its old name is reused. Creations come late, since they may be impossible to take back, and
 * removals come last.
 */
export function operationsFor(changeSet: ChangeSet): Operation[] {
  const { files, renames, paths } = changeSet;
  const putsFor = (action: "edited" | "created"): Put[] =>
    files.flatMap((change) =>
      change.action === action ? put(changeSet, change, change.after.location.real) : [],
    );
  const moves = renames.flatMap(({ file, to }) =>
    to === "spare" ? [] : moveOperations(changeSet, file),
  );
  const removals = [...paths].flatMap(([path, { before, holdsFileAfter, context }]): Operation[] =>
    before && !holdsFileAfter ? [{ kind: "remove", path, context, previous: before }] : [],
  );
  return [...putsFor("edited"), ...moves, ...putsFor("created"), ...removals];
}
