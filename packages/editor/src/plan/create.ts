// Plans the writing of a whole text: as a new file, over an old one, in place of a deleted one, or
// as a copy.

import { throwRefusal } from "@spanedit/core/internal";
import type { CreateChange } from "@spanedit/spans";
import { type Doubt, doubtsAboutText } from "@spanedit/spans/internal";
import type { Call } from "../call/call.js";
import { checkNewName } from "../input/paths.js";
import type { FileData } from "../storage/storage.js";
import { throwIfRefused } from "../support/errors.js";
import { TextContent } from "../text/content.js";
import { hasHash } from "../text/git-hashes.js";
import { splicesBetween } from "../text/line-diff.js";
import { inStyleOf } from "../text/restyle.js";
import { guardedFile, isFromModel, requireLossless } from "./guards.js";
import { cutOffDoubts } from "./remarks.js";
import type { ResolvedChange } from "./resolve.js";
import { refuseAsStale } from "./staleness.js";
import { unseenFileDoubts } from "./unseen.js";
import type { WorkingFile } from "./working-file.js";
import type { Workspace } from "./workspace.js";

type Creating = ResolvedChange<CreateChange>;

/** `replaced` is the file whose text is overwritten, if there is one. */
function doubtsAbout(call: Call, change: CreateChange, replaced?: WorkingFile): Doubt[] {
  if (change.verbatim && !isFromModel(call, change)) return [];
  const removed = replaced?.document.isStreamed ? "" : replaced?.document.wholeText("overwrite");
  return [
    ...doubtsAboutText(removed ?? "", change.text),

    ...(replaced ? unseenFileDoubts(call, replaced) : []),
  ];
}

async function overwrite(workspace: Workspace, resolved: Creating): Promise<void> {
  const { call } = workspace;
  const { text, verbatim } = resolved.change;
  const { file } = await guardedFile(workspace, resolved);
  const before = file.document.wholeText("overwrite");
  const after = verbatim ? text : await call.pacer.run(inStyleOf(before, text));
  resolved.review(doubtsAbout(call, resolved.change, file));
  file.isWrittenWhole = true;
  file.document.splice(await call.pacer.run(splicesBetween(before, after)));
  file.wantsFormat = !verbatim || isFromModel(call, resolved.change);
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
  const source = state.file ?? (await call.refuseAsMissing(from));
  if (source.asSeen) await refuseAsStale(call, source, source.asSeen.version);
  requireLossless(source);
  const { document, data, mode } = source;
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

/** Whether a new file's text has the hash that its diff names. */
async function isProvenWhole({ text, hint }: CreateChange): Promise<boolean> {
  const hash = hint?.hunk?.index?.after;
  return hash !== undefined && hasHash(new TextContent(text), hash);
}

export async function planCreate(workspace: Workspace, resolved: Creating): Promise<void> {
  const { call } = workspace;
  const { change, at } = resolved;
  const state = await workspace.stateAt(at, resolved);
  const isCopy = change.copyOf !== undefined;
  if (!(await isProvenWhole(change))) resolved.review(cutOffDoubts(change));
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
  if (change.ifVersion !== undefined) await refuseAsStale(call);
  if ((!change.verbatim || isFromModel(call, change)) && !state.before) {
    throwIfRefused(checkNewName("path", change.path, call.storage.hasWindowsNames));
    resolved.review(await workspace.names.doubtsAbout(at));
  }

  // A diff and an undo say exactly what the new file is.
  const replaced = change.verbatim || change.ifAbsent || isCopy ? undefined : state.deleted;
  let data: FileData;
  if (isCopy) data = await copyFor(workspace, resolved);
  else if (replaced) data = await successorTo(replaced, change, call);
  else data = await call.storage.newFile(change);
  const file = workspace.create(state, data, resolved);
  resolved.review(doubtsAbout(call, change, replaced));
  file.wantsFormat = (!change.verbatim || isFromModel(call, change)) && !isCopy;
}
