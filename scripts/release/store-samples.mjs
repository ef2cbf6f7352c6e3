// Prints what a release stores for a few batches, as a fixture that later releases are tested on.
// Usage: node scripts/release/store-samples.mjs /path/to/built/spanedit/dist/index.js

import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";

const { createEditor } = await import(pathToFileURL(process.argv[2]).href);

const notebook = { cells: [{ cell_type: "raw", metadata: {}, source: ["old"] }], nbformat: 4 };
const edit = (name, more) => ({ path: name, oldText: "old", newText: "né\nw", ...more });

const SAMPLES = {
  "a mark, CRLF and emoji": [
    { "a.txt": "\ufeff🐝 “one”\r\n🐝 old\r\nand old\r\n" },
    [edit("a.txt", { replaceAll: true })],
  ],
  "UTF-16": [{ "a.txt": Buffer.from("\ufeffé old\n", "utf16le") }, [edit("a.txt")]],
  "a named encoding": [
    { "a.txt": Buffer.from("é old\n", "latin1") },
    [edit("a.txt", { encoding: "windows-1252" })],
  ],
  "a notebook": [
    { "a.ipynb": JSON.stringify(notebook) },
    [{ path: "a.ipynb", oldText: "old", newText: "new" }],
  ],
  "every kind of change": [
    { "a.txt": "old\n", "b.txt": "gone\r\n", "c.txt": "over\r\n", "d.txt": "one\n" },
    [
      edit("a.txt"),
      { kind: "move", path: "a.txt", to: "moved.txt" },
      { kind: "delete", path: "b.txt" },
      { kind: "create", path: "c.txt", text: "written\n", overwrite: true },
      { kind: "insert", path: "d.txt", afterLine: 1, text: "two" },
      { kind: "create", path: "e.txt", text: "new\n" },
    ],
  ],
};

function bytesIn(root) {
  const read = (name) => [name, fs.readFileSync(path.join(root, name), "base64")];
  return Object.fromEntries(fs.readdirSync(root).map(read));
}

const stored = [];
for (const [name, [files, changes]] of Object.entries(SAMPLES)) {
  const root = fs.mkdtempSync(path.join(tmpdir(), "spanedit-stored-"));
  for (const [file, content] of Object.entries(files)) {
    fs.writeFileSync(path.join(root, file), content);
  }
  const editor = createEditor({ root });
  const before = bytesIn(root);
  const { plan } = await editor.plan(changes);
  const { undo, files: results } = await editor.commit(plan);
  const versions = results.flatMap(({ path: file, version }) => (version ? [[file, version]] : []));
  const { encoding } = changes[0];
  stored.push({ name, encoding, before, plan, after: bytesIn(root), versions, undo });
  fs.rmSync(root, { recursive: true });
}
console.log(JSON.stringify(stored, null, 2));
