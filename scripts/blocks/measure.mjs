// Deletes real blocks by their first line, and compares the lines taken with another parser's.
// Usage: node scripts/blocks/measure.mjs typescript=DIR python=DIR ...
// COUNT is the number of blocks for each language, SEED picks them, and SHOW=1 prints each refusal.

import { createHash } from "node:crypto";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { applyEdit } from "../../packages/spanedit/dist/index.js";
import { parsers } from "../../packages/spanedit/dist/syntax.js";
import { JUDGES } from "./judges.mjs";

const COUNT = Number(process.env.COUNT ?? 300);
const SEED = process.env.SEED ?? "1";
const PER_FILE = 8;
/** Blocks of one line are the most common and the easiest, so only a few of them are taken. */
const ONE_LINERS_PER_FILE = 2;
const MAX_BYTES = 80_000;
const COMMENTS =
  /\/\*[\s\S]*?\*\/|<!--[\s\S]*?-->|--\[(=*)\[[\s\S]*?\]\1\]|^=begin[\s\S]*?^=end|^\s*(?:\/\/|#(?!\[|if|el|end|def|inc|reg)|--).*/gm;

function shuffled(items) {
  const hashOf = (item) =>
    createHash("sha1")
      .update(SEED + item)
      .digest("hex");
  const keyed = items.map((item) => [hashOf(item), item]);
  return keyed.sort(([one], [other]) => (one < other ? -1 : 1)).map(([, item]) => item);
}

function filesIn(folder, pattern) {
  const isSource = (name) =>
    pattern.test(name) && !/(?:^|\/)(?:testdata|fixtures)\/|\.min\./.test(name);
  const isOrdinary = (file) => fs.lstatSync(file).isFile() && fs.statSync(file).size < MAX_BYTES;
  const names = shuffled(fs.readdirSync(folder, { recursive: true }).filter(isSource));
  return names
    .map((name) => path.join(folder, name))
    .filter(isOrdinary)
    .slice(0, COUNT / 2);
}

/** A line names the outermost block that starts it, so no other is asked for. */
function samplesIn(file, blocks) {
  const text = fs.readFileSync(file, "utf8");
  const lines = text.replace(/^\ufeff/, "").split(/\r?\n/);
  const byLine = new Map();
  for (const [first, last, column, opening = first] of blocks) {
    const startsLine = lines[first - 1].slice(0, Math.max(0, column)).trim() === "";
    if (startsLine && last > (byLine.get(first)?.last ?? 0))
      byLine.set(first, { file, text, lines, first, last, opening });
  }
  const all = shuffled([...byLine.keys()]).map((line) => byLine.get(line));
  const oneLiners = all.filter(({ first, last }) => first === last).slice(0, ONE_LINERS_PER_FILE);
  return [...oneLiners, ...all.filter(({ first, last }) => first < last)].slice(0, PER_FILE);
}

/** Beyond the judge's lines, a block may take only comments and blank lines. */
function isRight({ file, lines, first, last }, { firstLine, lastLine }) {
  const between = (from, to) => lines.slice(from - 1, to).join("\n");
  const withoutHashes = (text) =>
    /\.(?:c|cc|cpp|h|cs)$/.test(file) ? text : text.replace(/^\s*#(?!\[).*/gm, "");
  const isCode = (text) => withoutHashes(text).replace(COMMENTS, "").trim() !== "";
  const isCovered = firstLine <= first && between(lastLine + 1, last).trim() === "";
  return (
    isCovered && !isCode(between(firstLine, first - 1)) && !isCode(between(last + 1, lastLine))
  );
}

function attempt(sample, options) {
  const { text, lines, opening } = sample;
  return applyEdit(
    text,
    { oldText: lines[opening - 1].trim(), line: opening, block: true, newText: "" },
    options,
  );
}

function parsesAfter(results, samples, judge) {
  const scratch = fs.mkdtempSync(path.join(tmpdir(), "spanedit-blocks-"));
  const files = results.map(({ text }, index) => {
    const file = path.join(scratch, `sample${index}${path.extname(samples[index].file)}`);
    fs.writeFileSync(file, text ?? "");
    return file;
  });
  const verdicts = judge(files).map((blocks) => blocks !== null);
  fs.rmSync(scratch, { recursive: true });
  return verdicts;
}

function report(kind, { file, lines, opening, first, last }, remark) {
  console.error(
    `${kind} ${file}:${opening} (${first}-${last}) «${lines[opening - 1].trim().slice(0, 60)}» ${remark}`,
  );
  if (kind !== "refused") process.exitCode = 1;
}

/** A block that may not go, such as the only statement of a Python body, was found all the same. */
function measureParsers(samples, judge) {
  const counts = { right: 0, needed: 0, refused: 0, wrong: 0, broken: 0 };
  const results = samples.map((sample) =>
    attempt(sample, { path: sample.file, structure: parsers }),
  );
  const unguarded = { read: parsers.read };
  const texts = samples.map((sample) =>
    attempt(sample, { path: sample.file, structure: unguarded }),
  );
  const parses = parsesAfter(texts, samples, judge);
  for (const [index, { taken, error }] of results.entries()) {
    const sample = samples[index];
    const isNeeded = texts[index].ok && isRight(sample, texts[index].taken) && !parses[index];
    let kind = isNeeded ? "needed" : "refused";
    if (taken) kind = isRight(sample, taken) ? "right" : "wrong";
    if (kind === "right" && !parses[index]) kind = "broken";
    counts[kind]++;
    if (kind === "wrong" || kind === "broken")
      report(kind, sample, `took ${taken.firstLine}-${taken.lastLine}`);
    if (kind === "refused" && process.env.SHOW)
      report(kind, sample, error.message.split("\n")[0].slice(-70));
  }
  return Object.values(counts);
}

/** Moves each block after the first line of the next one of its file that stands at its depth. */
function measureMoves(samples) {
  const counts = { right: 0, refused: 0, wrong: 0 };
  const depthOf = ({ lines, first }) => /^\s*/.exec(lines[first - 1])[0];
  const linesOf = (text) =>
    text
      .replace(/^\ufeff/, "")
      .split(/\r?\n/)
      .map((line) => line.replace(/,$/, ""));
  // scripts/layout measures the blank lines.
  const orderOf = (lines) => lines.filter((line) => line.trim() !== "").join("\n");
  for (const sample of samples) {
    const { file, text, lines, opening } = sample;
    const options = { path: file, structure: parsers };
    const isApart = (other) =>
      other.file === file && (other.first > sample.last || other.last < sample.first);
    const isOfRank = (other) =>
      !file.endsWith(".md") ||
      other.lines[other.first - 1].split(" ")[0] === lines[sample.first - 1].split(" ")[0];
    const isOfKind = (other) =>
      !file.endsWith(".toml") ||
      other.lines[other.first - 1].startsWith("[") === lines[sample.first - 1].startsWith("[");
    const target = samples.find(
      (other) =>
        isApart(other) && depthOf(other) === depthOf(sample) && isOfRank(other) && isOfKind(other),
    );
    const [from, to] = [sample, target].map(
      (one) => one && attempt(one, { ...options, structure: { read: parsers.read } }).taken,
    );
    if (!from || !to) continue;

    const moveTo = { after: lines[target.opening - 1].trim(), line: target.opening };
    const result = applyEdit(
      text,
      { oldText: lines[opening - 1].trim(), line: opening, block: true, moveTo },
      options,
    );
    const moved = linesOf(text).slice(from.firstLine - 1, from.lastLine);
    const expected = linesOf(text).flatMap((line, index) => [
      ...(index + 1 >= from.firstLine && index < from.lastLine ? [] : [line]),
      ...(index + 1 === to.lastLine ? moved : []),
    ]);
    let kind = "refused";
    if (result.ok) kind = orderOf(linesOf(result.text)) === orderOf(expected) ? "right" : "wrong";
    if (result.error?.code === "NO_CHANGE") continue;
    counts[kind]++;
    if (kind === "wrong" || (kind === "refused" && process.env.SHOW))
      report(
        kind,
        sample,
        `moved after ${target.opening} ${result.error?.message.slice(0, 90) ?? ""}`,
      );
  }
  return Object.values(counts);
}

/** An offered `through` must end where the block does. */
function measureFallback(samples) {
  const counts = { right: 0, refused: 0, wrong: 0 };
  for (const sample of samples) {
    const { taken, error } = attempt(sample, {});
    const { text, lines, opening } = sample;
    const offered =
      error?.through &&
      applyEdit(text, {
        oldText: lines[opening - 1].trim(),
        line: opening,
        through: error.through,
        newText: "",
      }).taken;
    const isWrong = taken
      ? !isRight(sample, taken)
      : offered && !isRight(sample, { ...offered, firstLine: sample.first });
    if (isWrong)
      report(
        "fallback",
        sample,
        `${taken ? "took" : "offered"} ${(taken ?? offered).firstLine}-${(taken ?? offered).lastLine}`,
      );
    if (isWrong) counts.wrong++;
    else counts[taken ? "right" : "refused"]++;
  }
  return Object.values(counts);
}

console.log(
  "| language | right | needed | refused | wrong | broken | moves: right | refused | wrong | fallback: right | refused | wrong |",
);
for (const [language, folder] of process.argv.slice(2).map((corpus) => corpus.split("="))) {
  const { pattern, judge } = JUDGES[language];
  const files = filesIn(folder, pattern);
  const samples = judge(files)
    .flatMap((blocks, index) => samplesIn(files[index], blocks ?? []))
    .slice(0, COUNT);
  await parsers.load(files[0]);
  console.log(
    `| ${[language, ...measureParsers(samples, judge), ...measureMoves(samples), ...measureFallback(samples)].join(" | ")} |`,
  );
}
