// The checks that must pass before a change may touch an existing file.

import { say } from "@spanedit/core";
import { refuseField, throwRefusal } from "@spanedit/core/internal";
import type { Allowed, Change } from "@spanedit/spans";
import { CHANGE_KINDS, destinationOf } from "@spanedit/spans/internal";
import type { Call } from "../call/call.js";
import { contradictedEncoding, requireText, WIDE_TEXT } from "../storage/own-encoding.js";
import { currentContent } from "../text/document.js";
import { isEdit, type ResolvedChange } from "./resolve.js";
import { lineNamedBy, refuseAsStale } from "./staleness.js";
import type { WorkingFile } from "./working-file.js";
import type { Workspace } from "./workspace.js";

export interface GuardedFile {
  readonly file: WorkingFile;

  readonly allow: Allowed;
}

function takesWholeFile({ kind = "edit" }: Change): boolean {
  return CHANGE_KINDS[kind].takesWholeFile;
}

function isExact(change: Change): boolean {
  return change.kind === "splice" || ("verbatim" in change && Boolean(change.verbatim));
}

function plainName(encoding = "utf-8"): string {
  return encoding.toLowerCase().replace(/[^a-z\d]/g, "");
}

/**
 * A file is decoded once, by the first change that reaches it. A later change that names no
 * encoding follows that one, except for a splice: it stands for exact bytes.
 */
function checkEncoding({ data, origin, isEncodingNamed }: WorkingFile, change: Change): void {
  const { kind, encoding } = change;
  if (origin?.file.undecodable) {
    if (!takesWholeFile(change)) requireText(origin.file);
    return;
  }
  if (encoding === undefined && (kind !== "splice" || !isEncodingNamed)) return;
  if (plainName(encoding) === plainName(data.encoding)) return;
  refuseField(
    "encoding",
    `differs from ${data.encoding ?? "UTF-8"}, in which an earlier change of this batch has the ` +
      "file. Name the same one in all its changes, or use two batches.",
  );
}

/**
 * Refuses UTF-16 or UTF-32 without a byte order mark. Its zero bytes are valid UTF-8, so nothing
 * else would stop UTF-8 text from being mixed in.
 */
async function checkNotUnmarkedUtf16(
  { origin, document }: WorkingFile,
  change: Change,
): Promise<void> {
  if (!origin?.file.isBinary || change.encoding || isExact(change) || takesWholeFile(change))
    return;
  for await (const head of document.chunks()) {
    if (!WIDE_TEXT.test(head)) return;
    throwRefusal(
      "UNSUPPORTED_ENCODING",
      say`The file looks like UTF-16 or UTF-32 without a byte order mark, so editing it as UTF-8
        would damage it. {nameEncoding} "utf-16le".`,
    );
  }
}

async function doubtEncoding(
  { storage }: Call,
  file: WorkingFile,
  resolved: ResolvedChange,
): Promise<void> {
  const { change, at } = resolved;
  if (!file.origin || isExact(change) || takesWholeFile(change) || file.document.hasSplices) return;
  const own = change.encoding && (await contradictedEncoding(storage, at, file.data));
  if (!own) return;
  const message = `The file is valid ${own}, so writing ${change.encoding} would damage it. Name no encoding, and read it again if its text looked garbled.`;
  resolved.review([{ code: "WRONG_ENCODING", message }], at.asGiven);
}

/**
 * ifVersion may be the file's first version, or one that an earlier change confirmed, so that
 * changes can share one guard and undos can be joined. But a splice's offsets fit only the text
 * as it is now.
 */
async function checkVersion(
  call: Call,
  file: WorkingFile,
  { kind }: Change,
  ifVersion: string,
): Promise<void> {
  const { origin, document, confirmedVersions, asSeen } = file;
  if (ifVersion === asSeen?.version && call.purpose === "retraction") return;
  if (kind !== "splice") {
    if (confirmedVersions.has(ifVersion)) return;
    if (ifVersion === (await origin?.file.content.version())) return;
  }
  if (ifVersion === (await currentContent(document).version())) {
    confirmedVersions.add(ifVersion);
  } else if (kind === "splice" && document.hasSplices) {
    throwRefusal(
      "STALE_CONTENT",
      "This splice is not of the text that the batch's earlier changes leave, so its offsets do " +
        "not fit.",
    );
  } else {
    await refuseAsStale(call, file, call.isCommittingPlan ? undefined : ifVersion);
  }
}

/** A model that sends several calls at once may have counted lines before or after the earlier ones. */
function requireSureLines({ isForModel, turn }: Call, { change, at }: ResolvedChange): void {
  if (!isForModel || !lineNamedBy(change) || !turn?.overtakenAt.has(at.real)) return;
  throwRefusal(
    "STALE_CONTENT",
    "Another call has just changed this file, so its lines may have other numbers. Send this change again, with the number that its line has now.",
  );
}

/** Refuses a change to a file that the caller has not seen as it is, unless it may be rematched. */
async function checkStaleness(
  call: Call,
  file: WorkingFile,
  { change, at }: ResolvedChange,
): Promise<void> {
  const { origin, asSeen } = file;
  const isPlaced = change.kind !== "create" && change.kind !== "delete";
  if (asSeen && !isPlaced) return refuseAsStale(call, file, asSeen.version);
  if (change.ifVersion !== undefined) await checkVersion(call, file, change, change.ifVersion);
  if (change.ifVersion !== undefined || !origin || asSeen || call.isRenaming) return;

  const seenHere = at.real === origin.location.real ? call.seenOf(at) : undefined;
  const seen = (seenHere ?? call.seenOf(origin.location))?.version;
  // An image cannot be read, so asking for that would make it impossible to move or delete.
  const isExempt = origin.file.isBinary && takesWholeFile(change);
  if (seen === undefined && call.requiresRead && !isExempt) {
    throwRefusal(
      "NOT_READ",
      "This file exists and has not been read. Read it first, then send the change again.",
    );
  }
  if (seen === undefined) return;
  const version = await origin.file.content.version();
  if (seen !== version && !call.hasConfirmed(version)) await refuseAsStale(call, file, seen);
}

export function requireLossless({ origin }: WorkingFile): void {
  if (!origin?.file.isLossy) return;
  throwRefusal(
    "UNSUPPORTED_ENCODING",
    say`The file system read this file with U+FFFD in it, so bytes may be lost, and writing it would damage it. {nameEncoding} "windows-1252".`,
  );
}

/** Such a change gets none of the exemptions of a plan or an undo, however exact it is. */
export function isFromModel(
  { isForModel, isCommittingPlan }: Call,
  { fromModel }: Change,
): boolean {
  return !isCommittingPlan && (isForModel || fromModel === true);
}

function remarkOnMissing({ change }: ResolvedChange): string {
  if (!isEdit(change)) return "";
  const isTarget = destinationOf(change)?.path === change.path;
  return isTarget
    ? "To start a new file, leave out before and after."
    : "An edit never creates a file.";
}

/** The file that a change names, once every guard has passed. */
export async function guardedFile(
  workspace: Workspace,
  resolved: ResolvedChange,
  purpose: "read" | "write" = "write",
): Promise<GuardedFile> {
  const { call } = workspace;
  const { change, at } = resolved;
  const state = await workspace.stateAt(at, resolved);
  const file = state.file ?? (await call.refuseAsMissing(at, remarkOnMissing(resolved)));
  if (purpose === "write" && file.origin?.file.isWritable === false) {
    throwRefusal("PERMISSION_DENIED", "This file is read-only.");
  }
  if (change.kind !== "delete") requireLossless(file);
  requireSureLines(call, resolved);
  checkEncoding(file, change);
  await checkNotUnmarkedUtf16(file, change);
  await doubtEncoding(call, file, resolved);
  await checkStaleness(call, file, resolved);
  return { file, allow: resolved.allow };
}
