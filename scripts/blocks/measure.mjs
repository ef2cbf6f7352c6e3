// Compares the lines that `block: true` takes with tree-sitter's, on real source.
// Usage: node scripts/blocks/measure.mjs GRAMMARS typescript=DIR python=DIR ...
// GRAMMARS is a folder in which web-tree-sitter and each tree-sitter-LANGUAGE are installed.

import { createHash } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { applyEdit } from "../../packages/spanedit/dist/index.js";
import { declarationsIn, LANGUAGES } from "./declarations.mjs";

const PER_LANGUAGE = Number(process.env.COUNT ?? 2_000);
const PER_FILE = 12;
const SEED = process.env.SEED ?? "1";

const [grammars, ...corpora] = process.argv.slice(2);
const { Language, Parser } = createRequire(`${path.resolve(grammars)}/`)("web-tree-sitter");
await Parser.init();

function shuffled(items, keyOf) {
  const hashOf = (item) =>
    createHash("sha1")
      .update(SEED + keyOf(item))
      .digest("hex");
  const keyed = items.map((item) => ({ item, hash: hashOf(item) }));
  return keyed.sort((one, other) => (one.hash < other.hash ? -1 : 1)).map(({ item }) => item);
}

function filesIn(folder, extension) {
  const isSource = (name) => name.endsWith(extension) && !name.endsWith(".d.ts");
  const names = fs.readdirSync(folder, { recursive: true }).filter(isSource);
  return shuffled(names, String)
    .map((name) => path.join(folder, name))
    .filter((file) => fs.statSync(file).isFile());
}

async function* samplesOf(name, folder) {
  const wasm = path.join(grammars, `node_modules/tree-sitter-${name}/tree-sitter-${name}.wasm`);
  const parser = new Parser().setLanguage(await Language.load(wasm));
  for (const file of filesIn(folder, LANGUAGES[name].extension)) {
    const text = fs.readFileSync(file, "utf8");
    // tree-sitter starts no row after a lone CR, so the two counts could not be compared.
    if (/\r(?!\n)/.test(text)) continue;
    const lines = text.split("\n");
    const tree = parser.parse(text);
    const all = tree.rootNode.hasError
      ? []
      : [...declarationsIn(tree.rootNode, LANGUAGES[name], lines)];
    tree.delete();
    for (const rows of shuffled(all, ({ opening }) => opening).slice(0, PER_FILE)) {
      yield { file, text, oldText: lines[rows.opening].trim(), ...rows };
    }
  }
}

function outcomeOf({ file, text, oldText, first, opening, last }, options) {
  const edit = { oldText, line: opening + 1, block: true, newText: "" };
  const { taken, error } = applyEdit(text, edit, options);
  if (error) {
    if (process.env.VERBOSE)
      console.error(`${file}:${opening + 1} ${error.message.split("\n")[0]}`);
    return "refused";
  }
  if (taken.firstLine === first + 1 && taken.lastLine === last + 1) return "right";
  const ours = `${taken.firstLine}-${taken.lastLine}`;
  console.error(`DIFFERS ${file}: took ${ours}, tree-sitter has ${first + 1}-${last + 1}`);
  process.exitCode = 1;
  return "differs";
}

const table = {};
for (const [name, folder] of corpora.map((corpus) => corpus.split("="))) {
  const named = { right: 0, refused: 0, differs: 0 };
  const unnamed = { ...named };
  let count = 0;
  for await (const sample of samplesOf(name, folder)) {
    named[outcomeOf(sample, { path: sample.file })]++;
    unnamed[outcomeOf(sample, {})]++;
    if (++count === PER_LANGUAGE) break;
  }
  Object.assign(table, { [name]: named, [`${name}, with no path`]: unnamed });
}
console.table(table);
