// Asks a listener what a commit broke. A listener that fails or is late gives the status "unknown".

import { messageOf } from "@spanedit/core/internal";
import { untilAborted } from "../support/abort.js";
import type { CommitEvent, Listener } from "../types/listener.js";
import type { Diagnostic, Diagnostics } from "../types/results.js";

const DEFAULT_TIMEOUT_MS = 5_000;
const CERTAINTY: readonly Diagnostics["status"][] = ["unknown", "unconfirmed", "checked"];

type Diagnosis = readonly (Diagnostics | undefined)[];

/**
 * Checks and copies what a listener returned, so that the code which shows the result can rely on
 * its shape.
 */
function validatedCopy(report: Diagnostics): Diagnostics {
  const items: Diagnostic[] = [...report.items].map((item) => ({ ...item }));
  const haveMessages = items.every((item) => typeof item.message === "string");
  if (!CERTAINTY.includes(report.status) || !haveMessages) {
    throw new TypeError("diagnose must give { status, items }, and each item a message.");
  }
  const otherFiles = report.otherFiles?.map((other) => ({
    ...validatedCopy(other),
    path: `${other.path}`,
  }));
  return { ...report, items, ...(otherFiles && { otherFiles }) };
}

export async function diagnosisBy(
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
      return report ? validatedCopy(report) : undefined;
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
