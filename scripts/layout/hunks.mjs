// Replays real hunks that add or remove one declaration, and counts those that give the authors' bytes.
//
//   npm run build && node scripts/layout/hunks.mjs REPOSITORY...
//
// Each hunk is tried both ways. The deletion names the declaration's first line as a block. The
// insertion names the sibling above it, or else the one below, and sends it with no blank line and
// no indentation. A refusal counts as a miss. COUNT is the number of hunks from each repository,
// SEED picks them, and SHOW=1 prints each miss. ALL=1 counts imports and local variables as
// declarations too, and SINCE is the date of the oldest commit. It exits with 1 if a target is missed.

import { execFileSync } from "node:child_process";
import { applyEdit } from "../../packages/spanedit/dist/index.js";
import { parsers } from "../../packages/spanedit/dist/syntax.js";
import { revisionsIn, seeded, shuffled } from "../doubts/history.mjs";
import { blocksOf, SOURCE } from "./declarations.mjs";

const COUNT = Number(process.env.COUNT ?? 60);
const IMPORT = /^(?:import|use|extern crate|pub use)\b|require\(|^(?:\w+ )?"[\w./-]+"$/;
const TARGETS = { deletions: 0.95, insertions: 0.93 };

/** The text with and without each hunk that only adds or only removes lines, and where those stand. */
function pureHunksOf(repository, { before, blobs }) {
  const diff = execFileSync("git", ["-C", repository, "diff", "-U0", ...blobs], {
    maxBuffer: 1 << 28,
  }).toString();
  const lines = before.split(/(?<=\n)/);
  const hunks = diff.matchAll(/^@@ -(\d+)(?:,(\d+))? .*\n((?:[-+\\].*\r?\n)+)/gm);
  return [...hunks].flatMap(([, line, count = "1", rows]) => {
    const isAdded = count === "0";
    if (/^\\/m.test(rows) || (!isAdded && /^\+/m.test(rows))) return [];
    const changed = rows.replace(/^[-+]/gm, "");
    const start = lines.slice(0, isAdded ? line : line - 1).join("").length;
    const without = isAdded
      ? before
      : before.slice(0, start) + before.slice(start + changed.length);
    const whole = without.slice(0, start) + changed + without.slice(start);
    return { whole, without, start, end: start + changed.length };
  });
}

/** The edits that make a hunk, if its lines are one declaration that has a sibling. */
async function editsFor({ whole, without, start, end }, path) {
  const blocks = await blocksOf(whole, path);
  const written = (from, to) => whole.slice(from, to).trim();
  const block = blocks.find(
    (one) => one.top >= start && written(one.top, one.end) === written(start, end),
  );
  if (!block?.isDefinition || block.end > end) return undefined;
  if (!process.env.ALL && (block.isLocal || IMPORT.test(block.code))) return undefined;
  const siblings = blocks.filter((one) => one.parent === block.parent && one.depth === block.depth);
  const above = siblings.findLast((one) => one.end <= start && written(one.end, start) === "");
  const below = siblings.find((one) => one.top >= end && written(end, one.top) === "");
  if (!above && !below) return undefined;

  const lines = whole.slice(block.top, block.end).split(/(?<=\n)/);
  // The lines of a long string cannot be sent without their indentation.
  const hasLongString = /`|<<|"""\\?$|\\$/m.test(lines.join(""));
  const isLevel = lines.every((line) => line.startsWith(block.depth) || line.trim() === "");
  const strip = isLevel && !hasLongString ? block.depth.length : 0;
  const newText = lines.map((line) => (line.trim() === "" ? line : line.slice(strip))).join("");
  const removedLines = whole.split("\n").length - without.split("\n").length;
  const place = above
    ? { insertAfter: above.code, line: above.line }
    : { insertBefore: below.code, line: below.line - removedLines };
  return {
    deletions: [
      whole,
      { oldText: block.code, line: block.line, block: true, newText: "" },
      without,
    ],
    insertions: [without, { ...place, block: true, newText }, whole],
  };
}

function showMiss(kind, path, { error, text }, want, { start, end }) {
  if (error) return console.log(`\n== ${kind} ${path}: ${error.message.slice(0, 300)}`);
  const near = (some) =>
    some.slice(Math.max(0, start - 100), (kind === "deletions" ? start : end) + 80);
  const shown = (some) =>
    JSON.stringify(near(some).replace(/(?<=^[\s\S]{220})[\s\S]+(?=[\s\S]{130}$)/, " … "));
  console.log(`\n== ${kind} ${path}\nwant ${shown(want)}\ngot  ${shown(text)}`);
}

const total = { hunks: 0, deletions: 0, insertions: 0, refused: 0 };
for (const repository of process.argv.slice(2)) {
  const random = seeded(Number(process.env.SEED ?? 1));
  const counts = { hunks: 0, deletions: 0, insertions: 0, refused: 0 };
  for (const revision of revisionsIn(repository, random, process.env.SINCE)) {
    const { path, before } = revision;
    if (before === "" || !SOURCE.test(path)) continue;
    const [hunk] = shuffled(pureHunksOf(repository, revision), random);
    const edits = hunk && (await editsFor(hunk, path));
    if (!edits) continue;
    for (const [kind, [text, edit, want]] of Object.entries(edits)) {
      const result = applyEdit(text, edit, { path, structure: parsers });
      if (!result.ok) counts.refused++;
      if (result.text === want) counts[kind]++;
      else if (process.env.SHOW) showMiss(kind, path, result, want, hunk);
    }
    if (++counts.hunks === COUNT) break;
  }
  console.log(repository, JSON.stringify(counts));
  for (const name of Object.keys(total)) total[name] += counts[name];
}
for (const [kind, target] of Object.entries(TARGETS)) {
  const share = total[kind] / total.hunks;
  console.log(`${kind}: ${total[kind]} of ${total.hunks} (${(100 * share).toFixed(1)}%)`);
  if (!(share >= target)) process.exitCode = 1;
}
console.log(`refused: ${total.refused}`);
