import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const BIN = fileURLToPath(
  new URL("../../packages/spanedit/bin/spanedit.js", import.meta.url),
);
export const BUILT_INDEX = new URL("../../packages/spanedit/dist/index.js", import.meta.url).href;

/** A real folder with these files, removed when the test ends. */
export function folderWith(files = {}) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "spanedit-test-")));
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true }));
  writeFiles(root, files);
  return root;
}

export function writeFiles(root, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), content);
  }
}

/** Every file under `root`. An empty folder shows as null, so that nothing left behind is missed. */
export function contentsOf(root, encoding = "utf8") {
  const contents = {};
  for (const name of fs.readdirSync(root, { recursive: true }).sort()) {
    const entry = path.join(root, name);
    if (name.startsWith(".git/")) continue;
    // A scratch folder's own .gitignore shows only if nothing else there would.
    if (/\.spanedit-\w+\/\.gitignore$/.test(name) && fs.readdirSync(path.dirname(entry)).length > 1)
      continue;
    if (fs.statSync(entry).isFile()) contents[name] = fs.readFileSync(entry, encoding);
    else if (fs.readdirSync(entry).length === 0) contents[name] = null;
  }
  return contents;
}

export function spanedit(cwd, args, options = {}) {
  return spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: "utf8", ...options });
}
