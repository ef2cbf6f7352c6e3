import { setTimeout as sleep } from "node:timers/promises";
import type { Case, Measurement } from "./case.js";
import type { Baseline } from "./data-files.js";

/** Room for a noisy machine, and for one whose balance of memory and processor is another. */
const FACTOR = 2.5;
const SLACK = 1;
const RETRIES = 4;
/** A busy moment lasts longer than one measurement. */
const RETRY_PAUSE_MS = 1_000;

/** An example that is newer than the baseline is held to the slowest case in the same text. */
export function knownValueOf({ id, isExample }: Case, { values }: Baseline): number {
  const sameText = `${id.split("/", 2).join("/")}/`;
  const others = Object.entries(values).flatMap(([other, value]) =>
    other.startsWith(sameText) ? value : [],
  );
  return values[id] ?? (isExample && others.length > 0 ? Math.max(...others) : Infinity);
}

function limitFor(testCase: Case, baseline: Baseline): number {
  const known = knownValueOf(testCase, baseline);
  if (testCase.isCount) return known;
  return testCase.unit === "MB" ? known * 1.5 : known * FACTOR + SLACK;
}

export function isRegression(testCase: Case, value: number, baseline: Baseline): boolean {
  return !(value <= limitFor(testCase, baseline));
}

/** Noise only ever adds time, so a figure over its limit is measured again and the best is kept. */
export async function measureAgainst(
  testCase: Case,
  baseline: Baseline | undefined,
): Promise<Measurement | undefined> {
  const { measure, ...description } = testCase;
  let best = await measure();
  for (let retry = 0; retry < RETRIES && best && baseline; retry++) {
    if (!isRegression(testCase, best.value, baseline)) break;
    await sleep(RETRY_PAUSE_MS);
    const again = await measure();
    if (again && again.value < best.value) best = again;
  }
  return best && { ...description, ...best };
}

export function baselineOf(measurements: readonly Measurement[]): Baseline {
  const entries = measurements.map(({ id, value }) => [id, Number(value.toPrecision(3))]);
  return { formatVersion: 1, values: Object.fromEntries(entries) };
}
