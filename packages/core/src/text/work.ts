/**
 * Long work that pauses between its parts. A pure function runs it through at once. The editor
 * lets the event loop turn in the pauses, so that it hears of a signal.
 */
export type Work<Result> = Generator<void, Result, void>;

export function runToEnd<Result>(work: Work<Result>): Result {
  let part = work.next();
  while (!part.done) part = work.next();
  return part.value;
}
