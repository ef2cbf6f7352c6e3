import fc from "fast-check";

// Property tests are repeatable. To explore further: SEED=7 RUNS=50000 npx vitest run
// Shrinking a failed text can take minutes, so it waits for SHRINK=1.
fc.configureGlobal({
  seed: Number(process.env.SEED ?? 1),
  numRuns: Number(process.env.RUNS ?? 400),
  endOnFailure: !process.env.SHRINK,
});
