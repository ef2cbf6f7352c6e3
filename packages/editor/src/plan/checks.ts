// Runs the host's checks on each file's text, as the batch leaves it.

import {
  clip,
  MAX_MESSAGE_LENGTH,
  messageOf,
  throwRefusal,
  withoutByteOrderMark,
} from "@spanedit/core/internal";
import type { Change, Warning } from "@spanedit/spans";
import type { Call } from "../call/call.js";
import { untilAborted } from "../support/abort.js";
import type { Check, CheckedFile, Finding } from "../types/check.js";
import type { Location } from "../types/location.js";
import type { WorkingFile } from "./working-file.js";

/** Whether this is a change of the exact, guarded kind that undos and plans consist of. */
export function mayBelongToUndo(change: Change): boolean {
  if (change.fromModel) return false;
  if (change.kind === "create") return Boolean(change.verbatim);
  const takesAsItIs =
    change.kind === "splice" || change.kind === "move" || change.kind === "delete";
  return takesAsItIs && change.ifVersion !== undefined;
}

function pathOf({ relative, real }: Location): string {
  return relative ?? real;
}

function checkedFileOf(file: WorkingFile): CheckedFile | undefined {
  const { origin, location, document, isDeleted } = file;
  const isText = !origin?.file.isBinary && !origin?.file.undecodable;
  if (isDeleted || document.isStreamed || !isText) return undefined;
  const [before, after] = [origin?.file.content.text, document.wholeText("check")];
  const from =
    origin && origin.location.real !== location.real ? pathOf(origin.location) : undefined;
  if (before === after && from === undefined) return undefined;
  return {
    path: pathOf(location),
    from,
    before: before && withoutByteOrderMark(before),
    after: withoutByteOrderMark(after),
  };
}

/**
 * A check that throws may have been guarding against this very change, so its failure refuses the
 * batch.
 */
async function findingsBy(check: Check, file: CheckedFile): Promise<readonly Finding[]> {
  try {
    const findings = (await check({ ...file })) ?? [];
    if (Array.isArray(findings) && findings.every((one) => typeof one?.message === "string")) {
      return findings;
    }
    throw new TypeError("it must return a list of objects with a message, or undefined.");
  } catch (thrown) {
    return [{ message: `A check failed: ${messageOf(thrown)}`, refuse: true }];
  }
}

function warningOf({ code = "CHECK", message, line }: Finding): Warning {
  return { code, message: clip(message, MAX_MESSAGE_LENGTH), ...(line !== undefined && { line }) };
}

export async function checkFile(
  file: WorkingFile,
  { options, signal }: Call,
  mayRefuse: boolean,
): Promise<void> {
  const { checks = [] } = options;
  const checked = checks.length > 0 && checkedFileOf(file);
  if (!checked) return;
  for (const check of checks) {
    const findings = await untilAborted(findingsBy(check, checked), signal);
    const fault = mayRefuse && findings.find(({ refuse }) => refuse);
    if (fault) {
      const where = fault.line === undefined ? {} : { line: fault.line };
      throwRefusal("REJECTED", `Nothing was changed. ${fault.message}`, where);
    }
    file.warnings.push(...findings.map(warningOf));
  }
}
