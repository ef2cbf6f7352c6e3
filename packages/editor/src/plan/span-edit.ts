// Plans edits with span fields. @spanedit/spans works out what they write, and this module finds and guards
// their files.

import { RefusalError, throwRefusal } from "@spanedit/core/internal";
import type { Destination, EditChange } from "@spanedit/spans";
import {
  destinationOf,
  type Placed,
  placeAcross,
  placeEdit,
  type Source,
} from "@spanedit/spans/internal";
import { CELLS, hasMark } from "../notebook/cell-view.js";
import { destinationInCells } from "../notebook/translate.js";
import { toRefusal, withErrorContext } from "../support/errors.js";
import { planCreate } from "./create.js";
import { blamingStaleness, type GuardedFile, guardedFile } from "./guards.js";
import { openCells } from "./notebooks/open-cells.js";
import { REMATCHED } from "./remarks.js";
import type { ResolvedChange } from "./resolve.js";
import type { WorkingFile, Workspace } from "./workspace.js";

export type Editing = ResolvedChange<EditChange>;

export function sourceFor({ call }: Workspace, { file, isStale, allow }: GuardedFile): Source {
  const { stack, strictStack } = call.options;
  const structure = file.cells ? CELLS : call.options.structure;
  return {
    text: file.document,
    stack: isStale ? strictStack : stack,
    path: file.location.real,
    structure,
    allow,
  };
}

function record(
  file: WorkingFile,
  source: Source,
  placed: Placed,
  { index, review }: Editing,
): void {
  const { splices, line, remarks, isComposed: _isComposed, ...report } = placed;
  if (splices.length === 0) return;
  file.breakGuard.note(source, placed, index);
  file.edits.push({ ...report, warnings: review(remarks), line: () => line });
  file.document.splice(splices);
  file.wantsFormat = true;
}

/** The file that the lines go to. It is created if it is missing and no place in it is named. */
async function targetOf(
  workspace: Workspace,
  resolved: Editing,
  { before, after, within, ifVersion, encoding }: Destination,
): Promise<GuardedFile> {
  const { change, to } = resolved;
  const target = { path: to.asGiven, ifVersion, encoding };
  const places = { ...resolved, at: to, from: to };
  const editing: Editing = { ...places, change: { ...change, ...target } };
  const namesNoPlace = [before, after, within].every((anchor) => anchor === undefined);
  if (namesNoPlace && !(await workspace.stateAt(to, editing)).file) {
    await planCreate(workspace, { ...places, change: { kind: "create", ...target, text: "" } });
  }
  return guardedFile(workspace, editing);
}

async function planAcross(
  workspace: Workspace,
  resolved: Editing,
  destination: Destination,
): Promise<void> {
  const { change, to } = resolved;
  const source = await guardedFile(workspace, resolved, change.copyTo ? "read" : "write");
  const inTarget = { path: to.asGiven };
  const target = await withErrorContext(inTarget, () => targetOf(workspace, resolved, destination));
  const view =
    target.file === source.file ? source.file.cells?.view : openCells(workspace, target.file);
  const place = view ? destinationInCells(destination, change.oldText, view) : destination;
  if (target.file === source.file) {
    const local = { ...change, [change.moveTo ? "moveTo" : "copyTo"]: place };
    return planInOneFile(workspace, { ...resolved, change: local }, source);
  }
  const [here, there] = [sourceFor(workspace, source), sourceFor(workspace, target)];
  const placed = await workspace.call.pacer
    .run(placeAcross(here, there, change, place))
    .catch((thrown: unknown) => {
      const refusal = toRefusal(thrown);
      const concernsTarget = /^(?:move|copy)To\./.test(refusal.field ?? "");
      throw new RefusalError(concernsTarget ? { ...refusal, ...inTarget } : refusal);
    });
  if ((source.file.cells || view) && placed.to.splices.some(({ text }) => hasMark(text))) {
    throwRefusal(
      "UNSAFE_REPLACEMENT",
      "A cell's heading cannot go to another file. Name only its source.",
    );
  }
  record(source.file, here, placed.from, resolved);
  record(target.file, there, placed.to, resolved);
}

async function planInOneFile(
  workspace: Workspace,
  resolved: Editing,
  guarded: GuardedFile,
): Promise<void> {
  const { change, at } = resolved;
  const { file, isStale } = guarded;
  await workspace.prepareSearches(file, at);
  const source = sourceFor(workspace, guarded);
  const placing = workspace.call.pacer.run(placeEdit(source, change));
  const placed = await blamingStaleness(guarded, placing);
  const remarks = isStale ? [...placed.remarks, REMATCHED] : placed.remarks;
  record(file, source, { ...placed, remarks }, resolved);
}

export async function planSpanEdit(workspace: Workspace, resolved: Editing): Promise<void> {
  const destination = destinationOf(resolved.change);
  if (destination?.path !== undefined) return planAcross(workspace, resolved, destination);
  return planInOneFile(workspace, resolved, await guardedFile(workspace, resolved));
}
