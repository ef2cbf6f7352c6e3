// Plans edits with span fields. @spanedit/spans works out what they write, and this module finds and guards
// their files.

import { placeOf, RefusalError, throwRefusal } from "@spanedit/core/internal";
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
import { type GuardedFile, guardedFile } from "./guards.js";
import { openCells } from "./notebooks/open-cells.js";
import type { ResolvedChange } from "./resolve.js";
import { pin } from "./staleness.js";
import { unseenSpanDoubts } from "./unseen.js";
import type { WorkingFile } from "./working-file.js";
import type { Workspace } from "./workspace.js";

export type Editing = ResolvedChange<EditChange>;

export function sourceFor({ call }: Workspace, { file, allow }: GuardedFile): Source {
  const { stack } = call.options;
  const structure = file.cells ? CELLS : call.options.structure;
  return {
    text: file.document,
    stack,
    path: file.location.real,
    structure,
    allow,
    onAnchor:
      file.asSeen &&
      ((_field, _goal, verdict) =>
        verdict.outcome === "accepted" && pin(file, placeOf(verdict.first))),
  };
}

function pinTaken(file: WorkingFile, { taken }: Placed): void {
  if (taken) pin(file, [taken.firstLine, taken.lastLine]);
}

function record(
  { call }: Workspace,
  file: WorkingFile,
  source: Source,
  placed: Placed,
  { index, review, change }: Editing,
): void {
  const { splices, line, remarks, isComposed: _isComposed, ...report } = placed;
  if (splices.length === 0) return;
  review(unseenSpanDoubts(call, file, change, report.taken));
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
  pinTaken(source.file, placed.from);
  record(workspace, source.file, here, placed.from, resolved);
  record(workspace, target.file, there, placed.to, resolved);
}

async function planInOneFile(
  workspace: Workspace,
  resolved: Editing,
  guarded: GuardedFile,
): Promise<void> {
  const { change, at } = resolved;
  const { file } = guarded;
  await workspace.prepareSearches(file, at);
  const source = sourceFor(workspace, guarded);
  const placed = await workspace.call.pacer.run(placeEdit(source, change));
  pinTaken(file, placed);
  record(workspace, file, source, placed, resolved);
}

export async function planSpanEdit(workspace: Workspace, resolved: Editing): Promise<void> {
  const destination = destinationOf(resolved.change);
  if (destination?.path !== undefined) return planAcross(workspace, resolved, destination);
  return planInOneFile(workspace, resolved, await guardedFile(workspace, resolved));
}
