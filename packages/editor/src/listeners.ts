import type { Change, Refusal, Span } from "@spanedit/core";
import { messageOf, spansOf } from "@spanedit/core/internal";
import { untilAborted } from "./abort.js";
import type { Awaitable } from "./options.js";
import type { DescribedOutcome } from "./planning/outcomes.js";
import type { Diagnostics, FileResult } from "./results.js";

/** A file whose change is on disk. */
export interface CommittedFile extends Omit<FileResult, "diagnostics"> {
  readonly absolutePath: string;
  /** Where a moved file was. */
  readonly absoluteFrom: string | undefined;
  /** The text before and after. Undefined where there was no file, or it is too large to hold. */
  readonly before: string | undefined;
  readonly after: string | undefined;
  /** What changed between the two, if there are both. */
  readonly spans: readonly Span[];
}

export interface CommitEvent {
  readonly files: readonly CommittedFile[];
  /** As in the result. It is how an agent that edits through tools can take a change back. */
  readonly undo: readonly Change[];
}

/** Whatever a listener throws is dropped, and no edit waits for one. Dry runs tell nobody. */
export interface Listener {
  onCommit?(event: CommitEvent): unknown;
  onRefusal?(error: Refusal): unknown;
  /**
   * Reports what a commit broke: one entry for each file, undefined for those it knows nothing of.
   * The edit is on disk and unlocked by then; only the result waits, for `timeoutMs` at most.
   */
  diagnose?(event: CommitEvent): Awaitable<readonly (Diagnostics | undefined)[]>;
  /** Default: 5,000. */
  readonly timeoutMs?: number | undefined;
}

const DEFAULT_TIMEOUT_MS = 5_000;
const CERTAINTY: readonly Diagnostics["status"][] = ["unknown", "unconfirmed", "checked"];

/** Starts `work`, waits for nothing, and drops whatever it throws or rejects with. */
export function fireAndForget(work: () => unknown): void {
  const run = async (): Promise<unknown> => work();
  run().catch(() => undefined);
}

export function announceRefusal(listeners: readonly Listener[], error: Refusal): void {
  for (const listener of listeners) {
    fireAndForget(() => listener.onRefusal?.(structuredClone(error)));
  }
}

function committedFile({ file, action, content, result }: DescribedOutcome): CommittedFile {
  const hasSpans = action === "edited" || action === "moved";
  const location = action === "deleted" ? (file.origin?.location ?? file.location) : file.location;
  return {
    ...structuredClone(result),
    absolutePath: file.isRespelled ? location.absolute : location.real,
    absoluteFrom: action === "moved" ? file.origin?.location.real : undefined,
    before: file.origin?.stored.content.text,
    after: action === "deleted" ? undefined : content.text,
    spans: hasSpans ? spansOf(file.document.splices) : [],
  };
}

async function diagnosisBy(
  listener: Listener,
  event: CommitEvent,
  signal: AbortSignal | undefined,
): Promise<readonly (Diagnostics | undefined)[]> {
  const timeoutMs = listener.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`No answer within ${timeoutMs} ms.`)), timeoutMs);
  });
  try {
    const reports = await untilAborted(Promise.race([listener.diagnose?.(event), timeout]), signal);
    return event.files.map((_, index) => {
      const report = reports?.[index];
      return report && { ...report, items: [...report.items] };
    });
  } catch (thrown) {
    const reason = signal?.aborted ? "The check was cancelled." : messageOf(thrown);
    return event.files.map(() => ({ status: "unknown", items: [], reason }));
  } finally {
    clearTimeout(timer);
  }
}

/** Several reports on a file are only as certain as the least certain. */
export function combineDiagnostics(reports: readonly Diagnostics[]): Diagnostics | undefined {
  const [weakest] = reports.toSorted(
    (one, other) => CERTAINTY.indexOf(one.status) - CERTAINTY.indexOf(other.status),
  );
  return weakest && { ...weakest, items: reports.flatMap((report) => report.items) };
}

/** Tells the listeners of a commit, and returns each file's result with what they found. */
export async function announceCommit(
  listeners: readonly Listener[],
  outcomes: readonly DescribedOutcome[],
  undo: readonly Change[],
  signal: AbortSignal | undefined,
): Promise<FileResult[]> {
  if (listeners.length === 0) return outcomes.map((outcome) => outcome.result);
  const event: CommitEvent = { files: outcomes.map(committedFile), undo: structuredClone(undo) };
  for (const listener of listeners) fireAndForget(() => listener.onCommit?.(event));
  const diagnosers = listeners.filter((listener) => listener.diagnose);
  const diagnoses = await Promise.all(diagnosers.map((one) => diagnosisBy(one, event, signal)));
  return outcomes.map(({ result }, index) => {
    const diagnostics = combineDiagnostics(diagnoses.flatMap((reports) => reports[index] ?? []));
    return diagnostics ? { ...result, diagnostics } : result;
  });
}
