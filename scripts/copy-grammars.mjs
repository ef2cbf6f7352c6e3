// Copies the grammars that the syntax check uses into ./grammars, with their licence. Their own
// packages run a script at install, and hold 30 MB that we have no use for.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

const COPYRIGHTS = {
  go: "2014 Max Brunsfeld",
  java: "2017 Ayman Nadeem",
  python: "2016 Max Brunsfeld",
  rust: "2017 Maxim Sokolov",
};
const source = path.dirname(createRequire(import.meta.url).resolve("@vscode/tree-sitter-wasm"));

fs.mkdirSync("grammars", { recursive: true });
for (const language of Object.keys(COPYRIGHTS)) {
  const bytes = fs.readFileSync(path.join(source, `tree-sitter-${language}.wasm`));
  fs.writeFileSync(`grammars/${language}.wasm`, bytes);
}
const notices = Object.entries(COPYRIGHTS).map(
  ([language, holder]) => `tree-sitter-${language}: Copyright (c) ${holder}\n`,
);
const licence = fs.readFileSync(path.join(source, "../LICENSE"), "utf8");
fs.writeFileSync(
  "grammars/LICENSE",
  `${notices.join("")}\nAs built by @vscode/tree-sitter-wasm:\n\n${licence}`,
);
