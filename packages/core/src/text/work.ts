/**
 * Work that a pure function runs to its end at once, and that the editor paces. It yields nothing
 * where the event loop may turn, and a promise where it has to wait, as for a streamed text.
 */
export type Work<Result> = Generator<Promise<unknown> | undefined, Result, unknown>;

export function* awaited<Value>(answer: Value | Promise<Value>): Work<Value> {
  return answer instanceof Promise ? ((yield answer) as Value) : answer;
}

/** For work that never waits. */
export function runToEnd<Result>(work: Work<Result>): Result {
  let part = work.next();
  while (!part.done) part = work.next();
  return part.value;
}
