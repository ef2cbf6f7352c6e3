// When a call to the disk is synchronous. The clock is the test's own, so no speed is measured.
import fs from "node:fs";
import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";

/** A fresh `disk`, on which each call takes as many milliseconds as it is told. */
async function timedDisk() {
  const ownCopy = `../src/system/disk.ts?${crypto.randomUUID()}`;
  const { disk } = await import(ownCopy);
  let now = 0;
  let way = "";
  let duration = 0;
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(Date, "now").mockImplementation(() => now);
  for (const [name, letter] of [
    ["access", "p"],
    ["accessSync", "s"],
  ]) {
    const real = fs[name];
    vi.spyOn(fs, name).mockImplementation((...args) => {
      [way, now] = [letter, now + duration];
      return real(...args);
    });
  }
  /** One letter for each call: p in the pool, s synchronous. */
  async function waysOf(durations) {
    let ways = "";
    for (duration of durations) {
      await disk.access(".", fs.constants.R_OK);
      ways += way;
    }
    return ways;
  }
  return waysOf;
}

test("a disk that has not shown itself quick never holds the event loop", async () => {
  const waysOf = await timedDisk();
  expect(await waysOf([5, 5, 0, 0, 5, 0, 0, 5])).toBe("pppppppp");
});

test("a quick disk is called synchronously, for a slice of each turn", async () => {
  const waysOf = await timedDisk();
  expect(await waysOf([0, 0, 0, 4, 4, 4, 4])).toBe("pppsssp");
  await setImmediate();
  expect(await waysOf([4])).toBe("s");
});

test("one slow call ends that for a second", async () => {
  const waysOf = await timedDisk();
  expect(await waysOf([0, 0, 0, 11, 0, 0, 0, 0])).toBe("pppspppp");
  await setImmediate();
  expect(await waysOf([1_000, 0, 0, 0, 0])).toBe("pppps");
});
