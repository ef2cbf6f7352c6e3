// The changes that take a file as it is: delete and move.

import { withLineEnding } from "@spanedit/core";
import { refuseField, throwRefusal, withoutByteOrderMark } from "@spanedit/core/internal";
import type { DeleteChange, MoveChange } from "@spanedit/spans";
import { checkNewName } from "../input/paths.js";
import { throwIfRefused } from "../support/errors.js";
import { guardedFile } from "./guards.js";
import type { ResolvedChange } from "./resolve.js";
import { changedFileDoubts } from "./unseen.js";
import type { WorkingFile } from "./working-file.js";
import type { Workspace } from "./workspace.js";

function checkText({ document, origin }: WorkingFile, expected: string): void {
  throwIfRefused(origin?.file.undecodable);
  const lines = (whole: string): string =>
    withLineEnding(withoutByteOrderMark(whole), "\n").replace(/\n$/, "");
  const actual = document.wholeText("compare with the text that was given");
  if (expected === "" ? actual === "" : lines(expected) === lines(actual)) return;
  throwRefusal(
    "NOT_FOUND",
    "The file to delete does not hold the text that was given. Read it again.",
  );
}

export async function planDelete(
  workspace: Workspace,
  resolved: ResolvedChange<DeleteChange>,
): Promise<void> {
  const { change, at } = resolved;
  const { file } = await guardedFile(workspace, resolved);
  if (change.ifText !== undefined) checkText(file, change.ifText);
  if (change.ifVersion === undefined && change.ifText === undefined)
    resolved.review(changedFileDoubts(workspace.call, file));
  workspace.delete(file, at);
}

function changeMode(file: WorkingFile, wanted: number | "+x" | "-x"): void {
  const { mode } = file;
  if (mode === undefined) {
    refuseField("mode", "can be changed only for a file that is on the local disk, unwrapped.");
  }
  // Whoever may read the file may also run it.
  const executeBits = (mode & 0o444) >> 2;
  if (wanted === "+x") file.mode = mode | executeBits;
  else if (wanted === "-x") file.mode = mode & ~0o111;
  else file.mode = wanted;
}

export async function planMove(
  workspace: Workspace,
  resolved: ResolvedChange<MoveChange>,
): Promise<void> {
  const { change, at, to } = resolved;
  const { file } = await guardedFile(workspace, resolved);
  if (change.mode !== undefined) {
    changeMode(file, change.mode);
    if (to.absolute === at.absolute) return;
  }
  const isAtOrigin = file.origin?.location.real === at.real;
  if (isAtOrigin && (await workspace.call.storage.isCaseOnlyRename(at, to))) {
    workspace.changeCase(file, resolved);
    return;
  }
  if (to.real === at.real) {
    throwRefusal("NO_CHANGE", `"${to.asGiven}" is where the file is already.`);
  }
  const destination = await workspace.stateAt(to, resolved);
  if (destination.file) {
    throwRefusal(
      "FILE_EXISTS",
      `"${to.asGiven}" exists already. Delete it first, or choose another name.`,
    );
  }
  // A plan or an undo carries versions, and may name whatever was there before.
  if (change.ifVersion === undefined || change.fromModel) {
    throwIfRefused(checkNewName("to", change.to, workspace.call.storage.hasWindowsNames));
    resolved.review(await workspace.names.doubtsAbout(to, at));
  }
  workspace.move(file, resolved, destination);
}
