import { setMaxListeners } from "node:events";
import { raceSignal } from "@spanedit/editor/internal";

const WIND_DOWN_MS = 50;

function noAnswerWithin(milliseconds: number): Error {
  return new Error(`The language server gave no answer within ${Math.round(milliseconds)} ms.`);
}

export function timeoutAfter(milliseconds: number): AbortSignal {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(noAnswerWithin(milliseconds)), milliseconds).unref();
  return timeout.signal;
}

/**
 * Fires with the first of two signals. Both must be short-lived, since it never stops listening.
 */
export function eitherSignal(one: AbortSignal, other: AbortSignal): AbortSignal {
  const first = new AbortController();
  // Each file that is asked about listens to it.
  setMaxListeners(0, first.signal);
  for (const signal of [one, other]) {
    if (signal.aborted) first.abort(signal.reason);
    signal.addEventListener("abort", () => first.abort(signal.reason));
  }
  return first.signal;
}

/**
 * Runs `work` with a signal that fires once `milliseconds` are spent. Its timer keeps the process
 * alive.
 */
export async function withDeadline<Value>(
  milliseconds: number,
  work: (signal: AbortSignal) => Promise<Value>,
  spentMs = 0,
): Promise<Value> {
  const deadline = new AbortController();
  setMaxListeners(0, deadline.signal);
  const reason = noAnswerWithin(milliseconds);
  const abandonment = new AbortController();
  const timer = setTimeout(
    () => {
      deadline.abort(reason);
      // Work that honours the signal gets a moment to return its partial result.
      setTimeout(() => abandonment.abort(reason), WIND_DOWN_MS);
    },
    Math.max(0, milliseconds - spentMs),
  );
  try {
    return await raceSignal(work(deadline.signal), abandonment.signal);
  } finally {
    clearTimeout(timer);
  }
}
