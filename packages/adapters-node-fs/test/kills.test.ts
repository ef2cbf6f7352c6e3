// Real processes and real kills. KILLS=all also kills the recovery from every one of those kills.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { createEditor } from "spanedit";
import { build } from "tsup";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { contentsOf } from "../../../test/support/folder.ts";
import { ROOT } from "../../../test/workspace.ts";
import { recoverTree } from "../src/internal.ts";
import { BATCHES, edit, projectWith } from "./batches.ts";
import { copyAsCrashed, crashedBeforeCommit, scratchFiles, visibleIn } from "./crashes.ts";

const TIMEOUT_MS = process.env.KILLS === "all" ? 3_600_000 : 300_000;
const outDir = fs.mkdtempSync(`${tmpdir()}/spanedit-victim-`);

// One small file starts several times faster than the packages do, and it is started very often.
beforeAll(async () => {
  await build({
    entry: [fileURLToPath(new URL("victim.mjs", import.meta.url))],
    outDir,
    format: "cjs",
    target: "es2023",
    outExtension: () => ({ js: ".cjs" }),
    tsconfig: `${ROOT}tsconfig.json`,
    noExternal: [/^(?!node:|iconv-lite)/],
    external: ["iconv-lite"],
    config: false,
    silent: true,
  });
  // The locks that hard links share go here too, and not among those of other tests.
  process.env.TMPDIR = outDir;
});
afterAll(() => {
  process.env.TMPDIR = dirname(outDir);
  fs.rmSync(outDir, { recursive: true });
});

/** Returns whether the process was killed, and not done before that call. */
async function killBeforeCall(call, root, work) {
  const args = [`${outDir}/victim.cjs`, root, call, work];
  const child = spawn(process.execPath, args, { stdio: "inherit", env: { TMPDIR: outDir } });
  const [status, signal] = await once(child, "exit");
  if (signal === null) expect(status).toBe(0);
  return signal === "SIGKILL";
}

/** Runs `trial` for call 0, 1, 2 and so on, two at a time, until one is not killed. */
async function forEachCall(trial) {
  let kills = 0;
  for (let outcomes = [true]; outcomes.every(Boolean); kills += outcomes.filter(Boolean).length) {
    outcomes = await Promise.all([trial(kills), trial(kills + 1)]);
  }
  return kills;
}

function killEachRecovery(crashed, want) {
  return forEachCall(async (call) => {
    const root = copyAsCrashed(crashed);
    const wasKilled = await killBeforeCall(call, root, "recover");
    expect((await recoverTree(root)).left).toEqual([]);
    expect(contentsOf(root), `call ${call} of the recovery`).toEqual(want);
    return wasKilled;
  });
}

describe.each(Object.entries(BATCHES))("%s", (name, batch) => {
  const { before, changes, after } = batch;
  const paths = changes
    .flatMap(({ path, to }) => [path, to ?? path])
    .filter((path) => path !== "t");

  test("is all or nothing after a kill before any call", { timeout: TIMEOUT_MS }, async () => {
    const outcomes = [];
    let recoveryKills = 0;
    const kills = await forEachCall(async (call) => {
      const root = projectWith(before);
      const wasKilled = await killBeforeCall(call, root, JSON.stringify(changes));
      const hasJournal = scratchFiles(root, /\.journal$/).length > 0;
      if (hasJournal && process.env.KILLS === "all") {
        const count = await killEachRecovery(root, before);
        recoveryKills += count;
      }
      // A read of any one of the files is enough.
      await createEditor({ root }).read(paths[call % paths.length]);
      const afterRead = visibleIn(root);
      expect((await recoverTree(root)).left).toEqual([]);
      expect(visibleIn(root), `call ${call}`).toEqual(afterRead);
      outcomes[call] = contentsOf(root);
      return wasKilled;
    });
    const commit = outcomes.findIndex(
      (files) => JSON.stringify(files) !== JSON.stringify(outcomes[0]),
    );
    expect(commit).toBeGreaterThan(20);
    expect(outcomes).toEqual(outcomes.map((_, call) => (call < commit ? before : after)));
    if (process.env.KILLS)
      console.log(`${name}: ${kills} kills, and ${recoveryKills} of recoveries`);
  });

  test.runIf(changes.length > 1)(
    "is taken back after a kill before any call of its recovery",
    { timeout: TIMEOUT_MS },
    async () => {
      expect(await killEachRecovery(await crashedBeforeCommit(batch), before)).toBeGreaterThan(40);
    },
  );
});

test("a kill during an overwrite is recovered by a read of another hard link", async () => {
  const before = { linked: "old text", twin: "old text" };
  const change = { ...edit("linked"), newText: "" };
  let tornCount = 0;
  await forEachCall(async (call) => {
    const root = projectWith(before);
    const wasKilled = await killBeforeCall(call + 50, root, JSON.stringify([change]));
    if (contentsOf(root).twin === " textext") tornCount++;
    expect(["old text", " text"]).toContain((await createEditor({ root }).read("twin")).text);
    return wasKilled;
  });
  expect(tornCount).toBeGreaterThan(0);
});
