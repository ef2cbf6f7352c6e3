#!/usr/bin/env node
import fs from "node:fs/promises";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { loadConfig } from "@spanedit/adapters-cli/internal";
import type { Stack } from "spanedit";
import type { Case, Measurement, Settings } from "./case.js";
import { batchGrowthCases } from "./cases/batch-growth.js";
import { blockCases } from "./cases/blocks.js";
import { characterCases } from "./cases/characters.js";
import { diskCases } from "./cases/disk.js";
import { eventLoopCases } from "./cases/event-loop.js";
import { fileCountCases } from "./cases/files.js";
import { growthCases } from "./cases/growth.js";
import { hugeFileCases } from "./cases/huge-file.js";
import { remoteCases } from "./cases/remote.js";
import { hardSearchCases, searchCases } from "./cases/search.js";
import { tierCases } from "./cases/tiers.js";
import { usualCases } from "./cases/usual.js";
import { baselineOf, isRegression, knownValueOf, measureAgainst } from "./check.js";
import { type Baseline, examplesIn, readBaseline, readFixtures } from "./data-files.js";
import { fixtureFrom, remarksOnUnreached } from "./own-stack.js";
import { comparePeers } from "./peers/compare.js";
import { chartOf } from "./report/chart.js";
import {
  characterTable,
  renderTable,
  rounded,
  searchTable,
  type Table,
  targetTable,
} from "./report/tables.js";

const HELP = `Usage: spanedit-benchmark [options]

  --quick           the short form: 1 MB texts, fewer needles, and no large files
  --only TEXT       only the cases whose name holds TEXT
  --check           exit 1 if a ratio has regressed against the baseline
  --baseline FILE   your own baseline: the baseline.json of an earlier run
  --config FILE     measure the stack that this module exports by default, on its examples too
  --fixtures FILE   your own fixtures
  --peers           install other edit tools (600 MB), and compare with them
  --out DIR         where the reports go (default: reports/benchmark)

Exit codes: 0 done, 1 a regression or a wrong result, 2 bad usage.`;

const OPTIONS = {
  quick: { type: "boolean", default: false },
  only: { type: "string", default: "" },
  check: { type: "boolean", default: false },
  baseline: { type: "string" },
  config: { type: "string" },
  fixtures: { type: "string" },
  peers: { type: "boolean", default: false },
  out: { type: "string", default: "reports/benchmark" },
  help: { type: "boolean", short: "h", default: false },
} as const;

interface Run {
  readonly cases: readonly Case[];
  readonly baseline: Baseline | undefined;
  readonly ownStack: Stack | undefined;
  readonly comparesPeers: boolean;
  readonly out: string;
}

async function readRun(): Promise<Run | undefined> {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) return undefined;
  const config = values.config === undefined ? undefined : await loadConfig(values.config);
  const ownStack = config?.stack;
  const examples = examplesIn(config?.examples, values.config ?? "");
  const settings: Settings = {
    ownStack,
    fixtures: [
      ...readFixtures(values.fixtures),
      ...(ownStack ? examples.map((example) => fixtureFrom(example, ownStack)) : []),
    ],
    isQuick: values.quick,
  };
  const groups = ownStack
    ? [searchCases]
    : [
        usualCases,
        remoteCases,
        eventLoopCases,
        tierCases,
        hardSearchCases,
        growthCases,
        batchGrowthCases,
        blockCases,
        diskCases,
        hugeFileCases,
        fileCountCases,
        characterCases,
        searchCases,
      ];
  const cases = groups
    .flatMap((group) => group(settings))
    .filter(({ id }) => id.includes(values.only));
  if (cases.length === 0 && !values.peers) {
    throw new Error(`No case's name holds "${values.only}".`);
  }
  const baseline = values.check ? readBaseline(values.baseline) : undefined;
  if (baseline && !cases.some(({ id }) => id in baseline.values)) {
    throw new Error("The baseline has none of these cases, so --check would check nothing.");
  }
  return { cases, baseline, ownStack, comparesPeers: values.peers, out: values.out };
}

async function measureAll({ cases, baseline }: Run): Promise<[Measurement[], string[]]> {
  const measurements: Measurement[] = [];
  const regressions: string[] = [];
  for (const [index, testCase] of cases.entries()) {
    if (process.stderr.isTTY) {
      process.stderr.write(`\r${index + 1} of ${cases.length}: ${testCase.id}\x1b[K`);
    }
    const measured = await measureAgainst(testCase, baseline);
    if (!measured) continue;
    measurements.push(measured);
    if (baseline && isRegression(testCase, measured.value, baseline)) {
      const blame = measured.slowest
        ? `. Most of the time went to the strategy "${measured.slowest}".`
        : "";
      regressions.push(
        `${testCase.id}: ${rounded(measured.value)}, against ${knownValueOf(testCase, baseline)}${blame}`,
      );
    }
  }
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  return [measurements, regressions];
}

async function perform(run: Run): Promise<number> {
  const [measurements, regressions] = await measureAll(run);
  const peers: Table[] = run.comparesPeers ? await comparePeers() : [];
  const tables = [
    targetTable(measurements),
    characterTable(measurements),
    searchTable(measurements),
    ...peers,
  ].filter(({ rows }) => rows.length > 1);
  const machine = `${cpus().length} × ${cpus()[0]?.model}, ${process.platform}, Node ${process.version}`;
  const verdict =
    regressions.length > 0 ? ["Regressions:", ...regressions].join("\n- ") : "No regression.";
  const summary = [
    `Measured on ${machine}.\n`,
    ...tables.map(renderTable),
    ...(run.ownStack ? remarksOnUnreached(run.ownStack, measurements) : []).map(
      (remark) => `${remark}\n`,
    ),
    run.baseline ? verdict : "",
  ].join("\n");

  const reports = {
    "summary.md": summary,
    "results.json": JSON.stringify(
      { formatVersion: 1, machine, measurements, regressions, peers },
      null,
      2,
    ),
    "baseline.json": JSON.stringify(baselineOf(measurements), null, 2),
    "chart.svg": chartOf(measurements),
  };
  await fs.mkdir(run.out, { recursive: true });
  for (const [name, text] of Object.entries(reports)) {
    await fs.writeFile(join(run.out, name), `${text.trimEnd()}\n`);
  }
  console.log(`${summary.trimEnd()}\n\nThe reports are in ${run.out}.`);
  return regressions.length > 0 ? 1 : 0;
}

function failWith(exitCode: number): (thrown: unknown) => never {
  return (thrown) => {
    console.error(thrown instanceof Error ? thrown.message : thrown);
    process.exit(exitCode);
  };
}

const run = await readRun().catch(failWith(2));
if (run) process.exitCode = await perform(run).catch(failWith(1));
else console.log(HELP);
