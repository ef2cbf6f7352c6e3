import { Bench } from "tinybench";
import type { Figure } from "./case.js";

/** Until V8 has compiled the paths that a case takes, its time is mostly that of compiling. */
const WARM_UP_MS = 40;

type Work = () => unknown;

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** V8 drops a pure call, such as indexOf, whose result nobody takes. */
const sink: unknown[] = [];

export async function medianTime(work: Work, time: number): Promise<number> {
  const isAsync = work.constructor.name === "AsyncFunction";
  const bench = new Bench({ time, iterations: 1, warmup: false, throws: true });
  const keep = (): void => {
    sink[0] = work();
  };
  const [task] = await bench.add("work", isAsync ? work : keep, { async: isAsync }).run();
  if (task?.result.state !== "completed") throw new Error("The measurement did not complete.");
  return task.result.latency.p50;
}

/** Alternates the two, so that a busy moment of the machine falls on both, and takes the median. */
export async function ratioOf(work: Work, reference: Work, rounds = 5, time = 10): Promise<Figure> {
  // Work so slow that it gets one round gains nothing from warming up.
  if (rounds > 1) await medianTime(work, WARM_UP_MS);
  await reference();
  const times: number[] = [];
  const ratios: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const milliseconds = await medianTime(work, time);
    times.push(milliseconds);
    ratios.push(milliseconds / (await medianTime(reference, time)));
  }
  return { value: median(ratios), milliseconds: median(times) };
}

/**
 * The least that any matcher must do: look through the whole text once. It is given the text as
 * the file has it, because V8 gives up at once on a curly quote in an ASCII file.
 */
export function oneScan(text: string, oldText: string): number {
  const first = text.indexOf(oldText);
  return first === -1 ? first : text.indexOf(oldText, first + 1);
}
