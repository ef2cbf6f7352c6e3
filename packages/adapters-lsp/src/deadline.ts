import { raceSignal } from "@spanedit/editor/internal";

const WIND_DOWN_MS = 50;

/** Runs `work` with a signal that fires after `milliseconds`. Its timer keeps the process alive. */
export async function withDeadline<Value>(
  milliseconds: number,
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const deadline = new AbortController();
  const reason = new Error(`The language server gave no answer within ${milliseconds} ms.`);
  const abandonment = new AbortController();
  const timer = setTimeout(() => {
    deadline.abort(reason);
    // Work that heeds the signal gets a moment to hand in the part that it has.
    setTimeout(() => abandonment.abort(reason), WIND_DOWN_MS);
  }, milliseconds);
  try {
    return await raceSignal(work(deadline.signal), abandonment.signal);
  } finally {
    clearTimeout(timer);
  }
}
