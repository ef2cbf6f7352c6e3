// Checks the laws of fitting on real code, with its own layout, with tabs and with CRLF.
//
//   npm run build && node scripts/layout/laws.mjs FOLDER...
//
// It needs prettier, gofmt and black on the PATH. Each file is formatted first, so that its
// formatter leaves it alone. FILES is the number of files from each folder, SEED picks them and
// their blocks, and SHOW=1 prints each failure. It exits with 1 if a law fails.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { applyEdit } from "../../packages/spanedit/dist/index.js";
import { parsers } from "../../packages/spanedit/dist/syntax.js";
import { seeded, shuffled } from "../doubts/history.mjs";
import { blocksOf } from "./declarations.mjs";

const FILES = Number(process.env.FILES ?? 20);
const BLOCKS_OF_A_FILE = 4;
const random = seeded(Number(process.env.SEED ?? 1));

const SCRIPT = {
  formatter: (path) => ["prettier", "--no-config", "--stdin-filepath", path],
  wrap: { before: "if (wrapped) {", after: "}" },
  unit: "  ",
};
const LANGUAGES = {
  js: SCRIPT,
  ts: SCRIPT,
  go: { formatter: () => ["gofmt"], wrap: { before: "if wrapped {", after: "}" }, unit: "\t" },
  py: { formatter: () => ["black", "-q", "-"], wrap: { before: "if wrapped:" }, unit: "    " },
};

function formatted(text, path, language) {
  const [command, ...args] = language.formatter(path);
  const { status, stdout, error } = spawnSync(command, args, { input: text, encoding: "utf8" });
  if (error) throw error;
  return status === 0 ? stdout : undefined;
}

const counts = {};

/** A refusal writes nothing, so it is counted apart. */
function record(law, path, block, got, want) {
  counts[law] ??= { held: 0, refused: 0, failed: 0 };
  const outcome = got === undefined ? "refused" : got === want ? "held" : "failed";
  counts[law][outcome]++;
  if (outcome !== "failed" || !process.env.SHOW) return;
  const differsAt = [...got].findIndex((_, index) => got[index] !== want?.[index]);
  const near = (text) => JSON.stringify(text?.slice(Math.max(0, differsAt - 70), differsAt + 70));
  console.log(`\n== ${law}: ${path}, ${block.code}\nwant ${near(want)}\ngot  ${near(got)}`);
}

const named = ({ code, line }) => ({ oldText: code, line, block: true });

function moved(text, path, block, side, sibling) {
  const moveTo = { [side]: sibling.code, line: sibling.line, block: true };
  return applyEdit(text, { ...named(block), moveTo }, { path, structure: parsers }).text;
}

function siblingsOf(blocks, { parent, depth }) {
  return blocks.filter((one) => one.parent === parent && one.depth === depth);
}

function wrappedAndUnwrapped(text, path, block, wrap) {
  const options = { path, structure: parsers };
  const wrapped = applyEdit(text, { ...named(block), wrap }, options).text;
  return wrapped && applyEdit(wrapped, { oldText: wrap.before, unwrap: true }, options).text;
}

/** `away` has the block at `siblings[from]` after the one at `siblings[to]`. */
async function movedBack(text, away, path, blocks, block, from, to) {
  const before = siblingsOf(blocks, block);
  const now = await blocksOf(away, path);
  const row = siblingsOf(now, now[blocks.indexOf(before[0])]);
  const order = before.toSpliced(from, 1).toSpliced(to < from ? to + 1 : to, 0, block);
  const rowOf = (one) => row[order.indexOf(one)];
  if (row.length !== before.length) return "The siblings are not the same.";
  const hasSiblingAbove = from > 0 && text.slice(before[from - 1].end, block.top).trim() === "";
  return !hasSiblingAbove && before[from + 1]
    ? moved(away, path, rowOf(block), "before", rowOf(before[from + 1]))
    : moved(away, path, rowOf(block), "after", rowOf(before[from - 1]));
}

/** Functions, methods and classes, which a person may put in any order. */
function isMovable(block) {
  const isDefinition = block.isDefinition && block.bodyStart !== undefined;
  return (
    isDefinition &&
    /^(?:export )?(?:async )?(?:def|class|func|function) |^[\w ]+\(.*\{$/.test(block.code)
  );
}

async function checkLaws(text, path, language, isAsFormatted) {
  const blocks = await blocksOf(text, path);
  const statements = blocks.filter(({ isItem }) => !isItem);
  for (const block of shuffled(statements, random).slice(0, BLOCKS_OF_A_FILE)) {
    record(
      "wrap, then unwrap",
      path,
      block,
      wrappedAndUnwrapped(text, path, block, language.wrap),
      text,
    );
  }
  for (const block of shuffled(blocks.filter(isMovable), random).slice(0, BLOCKS_OF_A_FILE)) {
    const siblings = siblingsOf(blocks, block);
    const from = siblings.indexOf(block);
    const others = siblings.filter(
      (one, index) => isMovable(one) && one !== block && index !== from - 1,
    );
    const [target] = shuffled(others, random);
    const away = target && moved(text, path, block, "after", target);
    const back =
      away && (await movedBack(text, away, path, blocks, block, from, siblings.indexOf(target)));
    if (target) record("a move there and back", path, block, back, text);
    if (!isAsFormatted || siblings.length < 2) continue;
    const rest = applyEdit(
      text,
      { ...named(block), newText: "" },
      { path, structure: parsers },
    ).text;
    record("formatted after a delete", path, block, rest, rest && formatted(rest, path, language));
    if (target)
      record("formatted after a move", path, block, away, away && formatted(away, path, language));
  }
}

for (const folder of process.argv.slice(2)) {
  const names = fs.readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`);
  const paths = names.filter(
    (path) => path.split(".").at(-1) in LANGUAGES && fs.statSync(path).isFile(),
  );
  for (const path of shuffled(paths.sort(), random).slice(0, FILES)) {
    const language = LANGUAGES[path.split(".").at(-1)];
    const text = formatted(fs.readFileSync(path, "utf8"), path, language);
    if (!text) continue;
    const withTabs = text.replace(new RegExp(`^(?:${language.unit})+`, "gm"), (depth) =>
      "\t".repeat(depth.length / language.unit.length),
    );
    await checkLaws(text, path, language, true);
    await checkLaws(withTabs, path, language, false);
    await checkLaws(text.replaceAll("\n", "\r\n"), path, language, false);
  }
}
console.table(counts);
if (Object.values(counts).some(({ failed }) => failed > 0)) process.exitCode = 1;
