import { throwRefusal } from "@spanedit/core/internal";

export function stopIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throwRefusal("ABORTED", "The call was cancelled, and nothing was changed.");
}

/** Waits for `pending`, or fails with the signal's reason as soon as it fires. */
export function raceSignal<Value>(pending: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort, { once: true });
    pending.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** Waits for `pending`, or refuses as soon as `signal` fires. */
export function untilAborted<Value>(pending: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  if (!signal) return pending;
  return raceSignal(pending, signal).catch((thrown: unknown) => {
    stopIfAborted(signal);
    throw thrown;
  });
}
