import { RefusalError, refusal } from "@spanedit/core/internal";

function aborted(): RefusalError {
  return new RefusalError(refusal("ABORTED", "The call was cancelled, and nothing was changed."));
}

export function stopIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw aborted();
}

/** Waits for `pending`, or refuses as soon as `signal` fires. */
export function untilAborted<Value>(pending: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  if (!signal) return pending;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(aborted());
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort, { once: true });
    pending.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
