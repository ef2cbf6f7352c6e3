// Plans the writing of a whole text: as a new file, over an old one, in place of a deleted one, or
// as a copy.

import { throwRefusal } from "@spanedit/core/internal";
import type { CreateChange, Warning } from "@spanedit/spans";
import { warningsForText } from "@spanedit/spans/internal";
import type { Call } from "../call/call.js";
import { checkNewName } from "../input/paths.js";
import type { FileData } from "../storage/storage.js";
import { throwIfRefused } from "../support/errors.js";
import { splicesBetween } from "../text/line-diff.js";
import { inStyleOf } from "../text/restyle.js";
import { guardedFile, refuseAsStale } from "./guards.js";
import type { ResolvedChange } from "./resolve.js";
import { cutOffWarnings } from "./warnings.js";
import type { WorkingFile, Workspace } from "./workspace.js";

type Creating = ResolvedChange<CreateChange>;

function unseenTextWarnings({ conversation }: Call, { origin }: WorkingFile): Warning[] {
  const [unseen] = origin ? conversation.coverage.unseenLines(origin.location) : [];
  if (!unseen) return [];
  const message =
    `The whole file was replaced, but it had been read only in part: not in full from line ` +
    `${unseen[0]} on. If that text was meant to stay, it must be put back.`;
  return [{ code: "PARTLY_READ", message }];
}

/** `replaced` is the file whose text is overwritten, if there is one. */
function warningsAbout(call: Call, change: CreateChange, replaced?: WorkingFile): Warning[] {
  if (change.verbatim) return [];
  const removed = replaced?.document.isStreamed ? "" : replaced?.document.wholeText("overwrite");
  return [
    ...warningsForText(removed ?? "", change.text),
    ...cutOffWarnings(change),
    ...(replaced ? unseenTextWarnings(call, replaced) : []),
  ];
}

async function overwrite(workspace: Workspace, resolved: Creating): Promise<void> {
  const { call } = workspace;
  const { text, verbatim } = resolved.change;
  const { file } = await guardedFile(workspace, resolved);
  const before = file.document.wholeText("overwrite");
  const after = verbatim ? text : await call.pacer.run(inStyleOf(before, text));
  file.warnings.push(...warningsAbout(call, resolved.change, file));
  file.document.splice(await call.pacer.run(splicesBetween(before, after)));
  file.wantsFormat = !verbatim;
}

/** A new file with the encoding and the exact mode of `model`, unless the change names its own. */
function newFileLike(
  { storage }: Call,
  change: CreateChange,
  model: Pick<FileData, "encoding" | "mode">,
): Promise<FileData> {
  return storage.newFile({
    ...change,
    encoding: change.encoding ?? model.encoding,
    ...(change.mode === undefined && { mode: model.mode, verbatim: true }),
  });
}

async function copyFor(workspace: Workspace, resolved: Creating): Promise<FileData> {
  const { call } = workspace;
  const { change, from } = resolved;
  const state = await workspace.stateAt(from, resolved);
  const { document, data, mode } = state.file ?? (await call.refuseAsMissing(from));
  const text = document.wholeText("copy");
  return newFileLike(call, { ...change, text }, { encoding: data.encoding, mode });
}

/** Deleting a file and adding it again is how a patch overwrites. */
async function successorTo(
  deleted: WorkingFile,
  change: CreateChange,
  call: Call,
): Promise<FileData> {
  const { document, data, mode, origin } = deleted;
  const isText = !document.isStreamed && !origin?.file.isBinary;
  const oldText = isText ? document.wholeText("overwrite") : "";
  const text = await call.pacer.run(inStyleOf(oldText, change.text));
  const undecodable = origin?.file.undecodable;
  // ASCII is the same in all encodings without a byte order mark. Any other text needs the encoding
  // to be named.
  if (isText && !change.encoding && /\P{ASCII}/u.test(text)) throwIfRefused(undecodable);
  return newFileLike(
    call,
    { ...change, text },
    { encoding: undecodable ? undefined : data.encoding, mode },
  );
}

export async function planCreate(workspace: Workspace, resolved: Creating): Promise<void> {
  const { call } = workspace;
  const { change, at } = resolved;
  const state = await workspace.stateAt(at, resolved);
  const isCopy = change.copyOf !== undefined;
  if (state.file) {
    // An empty file has no text for an edit to name, and none to lose.
    const mayWrite =
      !change.ifAbsent && !isCopy && (change.overwrite || state.file.document.isEmpty);
    if (mayWrite) return overwrite(workspace, resolved);
    throwRefusal(
      "FILE_EXISTS",
      "This file exists already. Edit it instead, or choose another name.",
    );
  }
  if (change.ifVersion !== undefined) refuseAsStale();
  if (!change.verbatim && !state.before) {
    throwIfRefused(checkNewName("path", change.path, call.storage.hasWindowsNames));
  }

  // A diff and an undo say exactly what the new file is.
  const replaced = change.verbatim || change.ifAbsent || isCopy ? undefined : state.deleted;
  let data: FileData;
  if (isCopy) data = await copyFor(workspace, resolved);
  else if (replaced) data = await successorTo(replaced, change, call);
  else data = await call.storage.newFile(change);
  const file = workspace.create(state, data, resolved);
  file.warnings.push(...warningsAbout(call, change, replaced));
  file.wantsFormat = !change.verbatim && !isCopy;
}
