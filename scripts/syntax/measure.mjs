// Breaks real source files, and compares the syntax check's verdicts with the compilers'.
// Usage: node scripts/syntax/measure.mjs typescript=DIR python=DIR ...
// COUNT is the number of files for each language, SEED picks them, and SHOW=1 prints each miss.

import { createHash } from "node:crypto";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createSyntaxCheck } from "../../packages/spanedit/dist/syntax.js";
import { JUDGES as BLOCK_JUDGES } from "../blocks/judges.mjs";
import { JUDGES } from "./judges.mjs";

const COUNT = Number(process.env.COUNT ?? 250);
const SEED = process.env.SEED ?? "1";
const MAX_BYTES = 60_000;
const check = createSyntaxCheck();

const numberFrom = (key) =>
  createHash("sha1")
    .update(SEED + key)
    .digest()
    .readUInt32BE();

function replacing(pattern, replacementOf) {
  return (text, number) => {
    const matches = [...text.matchAll(pattern)];
    const match = matches[number % matches.length];
    if (!match) return undefined;
    return (
      text.slice(0, match.index) +
      replacementOf(match[0], number >> 16) +
      text.slice(match.index + match[0].length)
    );
  };
}

const DAMAGES = {
  bracket: replacing(/[()[\]{}]/g, () => ""),
  quote: replacing(/["'`]/g, () => ""),
  line: replacing(/^.*\S.*\n/gm, () => ""),
  depth: replacing(/^[ \t]+(?=\S)/gm, (indentation, number) => {
    const step = indentation.includes("\t")
      ? "\t"
      : " ".repeat(indentation.length % 4 === 0 ? 4 : 2);
    return number % 2 === 0 ? indentation + step : indentation.slice(step.length);
  }),
};

function filesIn(folder, pattern) {
  const isSource = (name) =>
    pattern.test(name) && !/(?:^|\/)(?:testdata|fixtures|ui)\/|\.min\./.test(name);
  const isOrdinary = (file) => {
    const stats = fs.lstatSync(file);
    return stats.isFile() && stats.size > 200 && stats.size < MAX_BYTES;
  };
  const keyed = fs
    .readdirSync(folder, { recursive: true })
    .filter(isSource)
    .map((name) => [numberFrom(name), path.join(folder, name)]);
  return keyed
    .sort(([one], [other]) => one - other)
    .map(([, file]) => file)
    .filter(isOrdinary)
    .slice(0, COUNT);
}

/** The samples, each with whether the compiler takes its `after`. */
function judged(samples, judge) {
  const scratch = fs.mkdtempSync(path.join(tmpdir(), "spanedit-syntax-"));
  const files = samples.map((sample, index) => {
    const file = path.join(
      scratch,
      `sample${index}.${path.basename(sample.path).replace(/^.*?\.(?=d\.ts$|\w+$)/, "")}`,
    );
    fs.writeFileSync(file, sample.after);
    return file;
  });
  const verdicts = judge(files);
  fs.rmSync(scratch, { recursive: true });
  return samples.map((sample, index) => ({ ...sample, isValid: verdicts[index] }));
}

function damaged({ path: file, after: before }) {
  return Object.entries(DAMAGES).flatMap(([kind, damage]) => {
    const after = damage(before, numberFrom(kind + before));
    return after === undefined ? [] : { path: file, before, after, kind };
  });
}

function show({ path: file, before = "", after, kind, finding }) {
  const beforeLines = before.split("\n");
  const lines = after.split("\n");
  const line = lines.findIndex((text, index) => text !== beforeLines[index]);
  const change = kind ? `${kind}: ${beforeLines[line]?.trim()} => ${lines[line]?.trim()}` : "";
  console.error(
    `${path.basename(file)}:${line + 1} ${change.slice(0, 170)} | ${finding?.message ?? "missed"}`,
  );
}

const share = (part, all) => `${((100 * part.length) / all.length).toFixed(1)}% of ${all.length}`;

/** A judge of blocks also says whether a file parses. */
function judgeOf(language) {
  if (language in JUDGES) return JUDGES[language];
  const { pattern, judge } = BLOCK_JUDGES[language];
  return { pattern, judge: (files) => judge(files).map((blocks) => blocks !== null) };
}

async function measure(language, folder) {
  const { pattern, judge } = judgeOf(language);
  const originals = filesIn(folder, pattern).map((file) => ({
    path: file,
    after: fs.readFileSync(file, "utf8").replace(/^\ufeff/, ""),
  }));
  const valid = judged(originals, judge).filter(({ isValid }) => isValid);
  const edits = judged(valid.flatMap(damaged), judge);
  for (const sample of edits) [sample.finding] = await check(sample);
  const started = performance.now();
  for (const sample of valid) [sample.finding] = await check(sample);
  const lineCount = valid.reduce((sum, { after }) => sum + after.split("\n").length, 0);
  const time = ((performance.now() - started) / lineCount) * 1_000;

  const isFlagged = ({ finding }) => finding !== undefined;
  const [breaks, harmless] = [false, true].map((wanted) =>
    edits.filter(({ isValid }) => isValid === wanted),
  );
  const shares = [breaks, harmless, valid].map((samples) =>
    share(samples.filter(isFlagged), samples),
  );
  console.log(`| ${[language, ...shares, time.toFixed(0)].join(" | ")} |`);
  if (process.env.SHOW)
    [...edits, ...valid].filter((one) => isFlagged(one) === one.isValid).forEach(show);
}

console.log(
  "| language | breaks caught | false alarms on edits | on new files | ms for 1,000 lines |",
);
for (const argument of process.argv.slice(2)) await measure(...argument.split("="));
