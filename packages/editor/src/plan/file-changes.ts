// The changes that concern a file as a whole: create, delete and move.

import {
  type CreateChange,
  type DeleteChange,
  type MoveChange,
  withLineEnding,
} from "@spanedit/core";
import { BYTE_ORDER_MARK, throwRefusal, withoutByteOrderMark } from "@spanedit/core/internal";
import { throwIfRefused } from "../support/errors.js";
import { splicesBetween } from "../text/line-diff.js";
import { guardedFile, refuseAsStale } from "./guards.js";
import type { ResolvedChange } from "./resolve.js";
import type { WorkingFile, Workspace } from "./workspace.js";

/** Gives `text` the byte order mark of `model`, and its CRLF if it uses that throughout. */
function inStyleOf(model: string, text: string): string {
  const mark = model.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  const usesCrlf = model.includes("\r\n") && !/(?<!\r)\n/.test(model);
  const styled = usesCrlf ? withLineEnding(text, "\r\n") : text;
  return mark === "" ? styled : mark + withoutByteOrderMark(styled);
}

export async function planCreate(
  workspace: Workspace,
  resolved: ResolvedChange<CreateChange>,
): Promise<void> {
  const { change, at } = resolved;
  const { text, verbatim } = change;
  const state = await workspace.stateAt(at, resolved);
  if (!state.file) {
    if (change.ifVersion !== undefined) refuseAsStale();
    const data = await workspace.call.storage.newFile(change);
    workspace.create(state, data, resolved).wantsFormat = !verbatim;
    return;
  }
  // An empty file has no text for an edit to name, and none to lose.
  if (!change.overwrite && !state.file.document.isEmpty) {
    throwRefusal(
      "FILE_EXISTS",
      "This file exists already. Edit it instead, or choose another name.",
    );
  }
  const { file } = await guardedFile(workspace, resolved);
  const before = file.document.wholeText("overwrite");
  const after = verbatim ? text : inStyleOf(before, text);
  file.document.splice(await workspace.call.pacer.finish(splicesBetween(before, after)));
  file.wantsFormat = !verbatim;
}

function checkText({ document, origin }: WorkingFile, expected: string): void {
  throwIfRefused(origin?.file.undecodable);
  const lines = (whole: string): string =>
    withLineEnding(withoutByteOrderMark(whole), "\n").replace(/\n$/, "");
  if (lines(expected) === lines(document.wholeText("compare with the text that was given"))) return;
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
  workspace.delete(file, at);
}

export async function planMove(
  workspace: Workspace,
  resolved: ResolvedChange<MoveChange>,
): Promise<void> {
  const { at, to } = resolved;
  const { file } = await guardedFile(workspace, resolved);
  const isAtOrigin = file.origin?.location.real === at.real;
  if (isAtOrigin && (await workspace.call.storage.isCaseOnlyRename(at, to))) {
    workspace.changeCase(file, resolved);
    return;
  }
  if (to.real === at.real)
    throwRefusal("NO_CHANGE", `"${to.asGiven}" is where the file is already.`);
  const destination = await workspace.stateAt(to, resolved);
  if (destination.file) {
    throwRefusal(
      "FILE_EXISTS",
      `"${to.asGiven}" exists already. Delete it first, or choose another name.`,
    );
  }
  workspace.move(file, resolved, destination);
}
