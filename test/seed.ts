import fc from "fast-check";

// Property tests are repeatable. SEED and RUNS explore further: SEED=7 RUNS=50000 npx vitest run
fc.configureGlobal({
  seed: Number(process.env.SEED ?? 1),
  numRuns: Number(process.env.RUNS ?? 400),
});
