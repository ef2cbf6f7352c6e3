/**
 * Long work that yields between its parts. A pure function runs it to the end at once. The editor
 * lets the event loop run at each yield, so that it notices an abort signal.
 */
export type Work<Result> = Generator<void, Result, void>;

export function runToEnd<Result>(work: Work<Result>): Result {
  let part = work.next();
  while (!part.done) part = work.next();
  return part.value;
}
