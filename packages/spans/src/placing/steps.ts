// A text in memory answers at once, and a streamed one answers with a promise. Generators let the
// same code work with both.

/** Yields each answer that it waits for, and is resumed with its value. */
export type Steps<Result> = Generator<unknown, Result, unknown>;

export function* answerOf<Answer>(pending: Answer | Promise<Answer>): Steps<Answer> {
  return (yield pending) as Answer;
}

/** Runs steps that never wait for a promise. */
export function runNow<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next(step.value);
  return step.value;
}

export async function runAwaiting<Result>(steps: Steps<Result>): Promise<Result> {
  let step = steps.next();
  while (!step.done) step = steps.next(await step.value);
  return step.value;
}
