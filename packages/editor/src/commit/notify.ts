import type { Refusal } from "@spanedit/core";
import { spansOf } from "@spanedit/core/internal";
import type { Change } from "@spanedit/spans";
import type { Call } from "../call/call.js";
import type { FileReport } from "../report/file-result.js";
import { fireAndForget } from "../support/callbacks.js";
import type { CommitEvent, CommittedFile, Listener } from "../types/listener.js";
import type { FileResult } from "../types/results.js";
import { combineDiagnostics, diagnosisBy } from "./diagnose.js";
import { withoutHidden } from "./withhold.js";

export interface Written {
  readonly reports: readonly FileReport[];
  readonly undo: Change[];
  /** The reports in the form that listeners get. It is empty if there is no listener. */
  readonly files: readonly CommittedFile[];
  readonly planId: string | undefined;
}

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

/** Tells the listeners of a commit, and returns each file's result with what they found. */
export async function announceCommit(
  call: Call,
  { reports, undo, files, planId }: Written,
): Promise<FileResult[]> {
  const { options, purpose, signal } = call;
  const { listeners = [] } = options;
  if (listeners.length === 0) return reports.map(({ result }) => result);
  const event: CommitEvent = {
    files,
    undo: structuredClone(undo),
    ...(purpose === "undo" && { isUndo: true }),
    ...(planId !== undefined && { planId }),
  };
  for (const listener of listeners) fireAndForget(() => listener.onCommit?.(event));
  const diagnoses = await Promise.all(
    listeners.map((listener) => diagnosisBy(listener, event, reports.length, signal)),
  );
  const results = reports.map(async ({ result }, index) => {
    const diagnostics = combineDiagnostics(
      diagnoses.flatMap((diagnosis) => diagnosis[index] ?? []),
    );
    return diagnostics
      ? { ...result, diagnostics: await withoutHidden(call, diagnostics, files[index]?.after) }
      : result;
  });
  return Promise.all(results);
}
