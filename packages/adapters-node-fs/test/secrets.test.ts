// Scratch folders hold copies of files, which must reach neither git nor a model.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { createEditor } from "spanedit";
import { expect, test } from "vitest";
import { folderWith, writeFiles } from "../../../test/support/folder.ts";
import { edit } from "./batches.ts";
import { crashedBeforeCommit, crashesDuring, scratchFiles } from "./crashes.ts";

const before = { ".gitignore": ".env\n", ".env": "old secret", "sub/a": "old" };
const changes = [edit(".env"), edit("sub/a")];

function addedByGit(root) {
  const script = "git init -q && git add -A && git ls-files";
  const names = execFileSync("sh", ["-c", script], { cwd: root, encoding: "utf8" })
    .trim()
    .split("\n");
  // No call makes a file together with its content, so a kill can leave the ignore file itself, empty.
  return names.filter(
    (name) => !name.endsWith("/.gitignore") || statSync(`${root}/${name}`).size > 0,
  );
}

test("after a kill at any step, git adds nothing of a scratch folder", async () => {
  const root = folderWith(before);
  const crashes = await crashesDuring(root, () => createEditor({ root }).apply(changes));
  expect(crashes.some((crash) => scratchFiles(crash, /\.before$/).length > 0)).toBe(true);
  for (const crash of crashes) expect(addedByGit(crash)).toEqual([".gitignore", "sub/a"]);
});

test("an original that a recovery keeps is hidden from git, and denied with its file", async () => {
  const root = await crashedBeforeCommit({ before, changes });
  writeFiles(root, { ".env": "theirs" });
  const { warnings } = await createEditor({ root }).read("sub/a");
  const [original] = /\S*\.original-\w+-\w+/.exec(warnings[0].message);
  expect(addedByGit(root)).toEqual([".gitignore", "sub/a"]);
  const { error } = await createEditor({ root, deny: [".env"] }).read(original);
  expect(error.code).toBe("PERMISSION_DENIED");
});
