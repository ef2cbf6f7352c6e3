// Packs the tree-sitter grammars into ./grammars, with their licences. Their own packages run a
// script at install, and hold far more than we have use for. The files are gzip, but are not named
// so, since a web server would then unpack them on the way.

import fs from "node:fs";
import { gzipSync } from "node:zlib";

const MODULES = new URL("../node_modules/", import.meta.url);
const BUNDLE = "@vscode/tree-sitter-wasm";

/** The grammars of that bundle, with the notices of their own MIT licences. */
const BUNDLED = {
  bash: "2017 Max Brunsfeld",
  "c-sharp": "2014-2023 Max Brunsfeld, Damien Guard, Amaan Qureshi, and contributors.",
  cpp: "2014 Max Brunsfeld",
  css: "2018 Max Brunsfeld",
  go: "2014 Max Brunsfeld",
  java: "2017 Ayman Nadeem",
  javascript: "2014 Max Brunsfeld",
  php: "2017 Josh Vera, GitHub; 2019 Max Brunsfeld, Amaan Qureshi, Christian Frøystad, Caleb White",
  python: "2016 Max Brunsfeld",
  ruby: "2016 Rob Rix",
  rust: "2017 Maxim Sokolov",
  tsx: "2017 Max Brunsfeld",
  typescript: "2017 Max Brunsfeld",
};
const PACKAGES = {
  c: "tree-sitter-c",
  html: "tree-sitter-html",
  json: "tree-sitter-json",
  kotlin: "@tree-sitter-grammars/tree-sitter-kotlin",
  lua: "@tree-sitter-grammars/tree-sitter-lua",
  toml: "@tree-sitter-grammars/tree-sitter-toml",
  yaml: "@tree-sitter-grammars/tree-sitter-yaml",
};

const read = (file) => fs.readFileSync(new URL(file, MODULES));

function pack(name, folder) {
  fs.writeFileSync(
    `grammars/${name}.grammar`,
    gzipSync(read(`${folder}/tree-sitter-${name}.wasm`)),
  );
}

fs.rmSync("grammars", { recursive: true, force: true });
fs.mkdirSync("grammars");
const notices = [];
for (const [name, holder] of Object.entries(BUNDLED)) {
  pack(name, `${BUNDLE}/wasm`);
  notices.push(`tree-sitter-${name}: Copyright (c) ${holder}`);
}
notices.push(`\nAs built by ${BUNDLE}:\n\n${read(`${BUNDLE}/LICENSE`)}`);
for (const [name, folder] of Object.entries(PACKAGES)) {
  pack(name, folder);
  const licence = fs.readdirSync(new URL(folder, MODULES)).find((file) => /^LICENSE/i.test(file));
  notices.push(`\n${folder}:\n\n${read(`${folder}/${licence}`)}`);
}
fs.writeFileSync("grammars/LICENSE", notices.join("\n"));
