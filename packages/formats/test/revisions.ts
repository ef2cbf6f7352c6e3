// Two revisions of a small file, and what real git says of them.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import fc from "fast-check";
import { folderWith, writeFiles } from "../../../test/support/folder.ts";

/** A longer run multiplies the number of cases by this, and prints what happened to them. */
export const SCALE = Number(process.env.SCALE ?? 1);

// Few lines, so that a hunk often fits in several places.
const LINES = [
  "def f():",
  "    a = 1",
  "    b = 2",
  "    return a",
  "",
  "}",
  "a = 1",
  "-- x",
  "++ y",
];
const line = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...LINES) },
  { weight: 1, arbitrary: fc.nat(99).map((number) => `call(${number})`) },
);
const splice = fc.tuple(fc.nat(), fc.nat(2), fc.array(line, { maxLength: 2 }));

export const STYLES = {
  lf: (row) => `${row}\n`,
  crlf: (row) => `${row}\r\n`,
  mixed: (row) => (row.length % 2 === 0 ? `${row}\r\n` : `${row}\n`),
  "lone CRs": (row) => (row === "}" ? "}\r{\n" : `${row}\n`),
};

function spliced(rows, splices) {
  const result = [...rows];
  for (const [at, count, added] of splices)
    result.splice(at % (result.length + 1), count, ...added);
  return result;
}

/** `drifted` is `before` after someone else's change. */
export function revisions(count, styles = Object.keys(STYLES)) {
  const isOpen = fc.constantFrom(false, false, false, true);
  const recipe = fc.record({
    rows: fc.array(line, { minLength: 1, maxLength: 30, size: "max" }),
    change: fc.array(splice, { minLength: 1, maxLength: 4 }),
    drift: fc.array(splice, { minLength: 1, maxLength: 1 }),
    style: fc.constantFrom(...styles),
    wasOpen: isOpen,
    staysAsItWas: fc.constantFrom(true, true, true, false),
  });
  const all = fc.sample(fc.noBias(recipe), count * SCALE).map((one) => {
    const textOf = (rows, lacksEnding) => {
      const text = rows.map(STYLES[one.style]).join("");
      return lacksEnding ? text.replace(/\r?\n$/, "") : text;
    };
    return {
      before: textOf(one.rows, one.wasOpen),
      after: textOf(spliced(one.rows, one.change), one.wasOpen === one.staysAsItWas),
      drifted: textOf(spliced(one.rows, one.drift), one.wasOpen),
    };
  });
  return all.filter(({ before, after }) => before !== after);
}

export function gitIn(cwd) {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  return (args, input) =>
    spawnSync("git", args, { cwd, env, input, encoding: "utf8", maxBuffer: Infinity });
}

/** Each pair with its `path` and its `diff`. The pairs take turns at the lists of options. */
export function withDiffs(pairs, optionLists) {
  const root = folderWith();
  const git = gitIn(root);
  const named = pairs.map((pair, index) => ({
    ...pair,
    path: `d${index % optionLists.length}/f${index}.py`,
  }));
  const write = (side) =>
    writeFiles(root, Object.fromEntries(named.map((pair) => [pair.path, pair[side]])));
  git(["init", "-q"]);
  write("before");
  git(["add", "-A"]);
  write("after");
  const diffs = new Map();
  for (const [index, options] of optionLists.entries()) {
    for (const diff of git([...options, `d${index}`]).stdout.split(/(?<=\n)(?=diff --git )/)) {
      diffs.set(/d\d+\/f\d+\.py/.exec(diff)?.[0], diff);
    }
  }
  return named.map((pair) => ({ ...pair, diff: diffs.get(pair.path) }));
}

/** Gives a function that returns the text after `git apply`, or undefined if git refuses. */
export function gitApplier() {
  const root = folderWith();
  const git = gitIn(root);
  return (path, text, diff) => {
    writeFiles(root, { [path]: text });
    const { status } = git(["apply", "--unidiff-zero", "--whitespace=nowarn", "-"], diff);
    return status === 0 ? fs.readFileSync(`${root}/${path}`, "utf8") : undefined;
  };
}

/** What a three-way merge makes of the two changes to `before`. */
export function merged({ before, after, drifted }) {
  const git = gitIn(folderWith({ before, after, drifted }));
  return git(["merge-file", "-p", "drifted", "before", "after"]).stdout;
}

export function tally(name) {
  const counts = {};
  return {
    counts,
    add(outcome) {
      counts[outcome] = (counts[outcome] ?? 0) + 1;
    },
    print() {
      if (SCALE > 1) process.stdout.write(`${name}: ${JSON.stringify(counts)}\n`);
    },
  };
}
