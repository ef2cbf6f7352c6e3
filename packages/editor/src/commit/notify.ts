import type { Change, Refusal } from "@spanedit/core";
import { messageOf, spansOf } from "@spanedit/core/internal";
import type { Call } from "../call/call.js";
import { PLAN_ID, PURPOSE } from "../call/purpose.js";
import type { FileReport } from "../report/file-result.js";
import { untilAborted } from "../support/abort.js";
import { fireAndForget } from "../support/callbacks.js";
import type { CommitEvent, CommittedFile, Listener } from "../types/listener.js";
import type { Diagnostic, Diagnostics, FileResult } from "../types/results.js";

const DEFAULT_TIMEOUT_MS = 5_000;
const CERTAINTY: readonly Diagnostics["status"][] = ["unknown", "unconfirmed", "checked"];

export interface Written {
  readonly reports: readonly FileReport[];
  readonly undo: Change[];
  /** What the listeners are told of the reports. None, if there is no listener. */
  readonly files: readonly CommittedFile[];
  readonly planId: string | undefined;
}

type Diagnosis = readonly (Diagnostics | undefined)[];

export function announceRefusal(listeners: readonly Listener[], error: Refusal): void {
  for (const listener of listeners) {
    fireAndForget(() => listener.onRefusal?.(structuredClone(error)));
  }
}

export function committedFile({ change, result }: FileReport): CommittedFile {
  const { action, before, after } = change;
  const { location } = after ?? before;
  const isText = !before?.file.undecodable;
  return {
    ...structuredClone(result),
    absolutePath: action === "moved" && change.isCaseOnlyRename ? location.absolute : location.real,
    absoluteFrom: action === "moved" ? before.location.real : undefined,
    before: isText ? before?.file.content.text : undefined,
    after: isText ? after?.file.content.text : undefined,
    spans: before && after ? spansOf(change.splices) : [],
  };
}

/** A copy that whoever shows the result can rely on, whatever the listener returned. */
function vetted(report: Diagnostics): Diagnostics {
  const items: Diagnostic[] = [...report.items].map((item) => ({ ...item }));
  if (
    !CERTAINTY.includes(report.status) ||
    items.some((item) => typeof item.message !== "string")
  ) {
    throw new TypeError("diagnose must give { status, items }, and each item a message.");
  }
  const otherFiles = report.otherFiles?.map((other) => ({
    ...vetted(other),
    path: `${other.path}`,
  }));
  return { ...report, items, ...(otherFiles && { otherFiles }) };
}

async function diagnosisBy(
  listener: Listener,
  event: CommitEvent,
  fileCount: number,
  signal: AbortSignal | undefined,
): Promise<Diagnosis> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    if (!listener.diagnose) return [];
    const timeoutMs = listener.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    const timeout = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error(`No answer within ${timeoutMs} ms.`)), timeoutMs);
    });
    const ask = async (): Promise<Diagnosis | undefined> => listener.diagnose?.(event);
    const reports = await untilAborted(Promise.race([ask(), timeout]), signal);
    return Array.from({ length: fileCount }, (_, index) => {
      const report = reports?.[index];
      return report ? vetted(report) : undefined;
    });
  } catch (thrown) {
    const reason = signal?.aborted ? "The check was cancelled." : messageOf(thrown);
    return Array.from({ length: fileCount }, () => ({ status: "unknown", items: [], reason }));
  } finally {
    clearTimeout(timer);
  }
}

/** Several reports on a file are only as certain as the least certain. */
export function combineDiagnostics(reports: readonly Diagnostics[]): Diagnostics | undefined {
  const [weakest] = reports.toSorted(
    (one, other) => CERTAINTY.indexOf(one.status) - CERTAINTY.indexOf(other.status),
  );
  const otherFiles = reports.flatMap((report) => report.otherFiles ?? []);
  const items = reports.flatMap((report) => report.items);
  return weakest && { ...weakest, items, ...(otherFiles.length > 0 && { otherFiles }) };
}

/** Tells the listeners of a commit, and returns each file's result with what they found. */
export async function announceCommit(
  { options, purpose, signal }: Call,
  { reports, undo, files, planId }: Written,
): Promise<FileResult[]> {
  const { listeners = [] } = options;
  if (listeners.length === 0) return reports.map(({ result }) => result);
  const event: CommitEvent = { files, undo: structuredClone(undo) };
  if (purpose === "undo") Object.assign(event, { [PURPOSE]: purpose });
  if (planId !== undefined) Object.assign(event, { [PLAN_ID]: planId });
  for (const listener of listeners) fireAndForget(() => listener.onCommit?.(event));
  const diagnoses = await Promise.all(
    listeners.map((listener) => diagnosisBy(listener, event, reports.length, signal)),
  );
  return reports.map(({ result }, index) => {
    const diagnostics = combineDiagnostics(
      diagnoses.flatMap((diagnosis) => diagnosis[index] ?? []),
    );
    return diagnostics ? { ...result, diagnostics } : result;
  });
}
