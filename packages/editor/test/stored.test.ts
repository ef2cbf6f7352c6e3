// What earlier releases stored must still work. scripts/release/store-samples.mjs makes the fixtures.
import fs from "node:fs";
import path from "node:path";
import { createEditor, createNodeFileSystem } from "spanedit";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folder.ts";

const STORED = new URL("stored/", import.meta.url);
const samples = fs.readdirSync(STORED).flatMap((release) => {
  const stored = JSON.parse(fs.readFileSync(new URL(release, STORED), "utf8"));
  return stored.flatMap((sample) =>
    ["held", "streamed"].map((form) => ({ ...sample, release, form })),
  );
});

function setUp(files, form) {
  const root = folderWith({});
  for (const [name, bytes] of Object.entries(files)) {
    fs.writeFileSync(path.join(root, name), bytes, "base64");
  }
  const disk = createNodeFileSystem(form === "streamed" ? { maxHeldBytes: 0 } : {});
  const read = (name) => [name, fs.readFileSync(path.join(root, name), "base64")];
  const bytes = () => Object.fromEntries(fs.readdirSync(root).map(read));
  return { editor: createEditor({ root, fs: disk }), bytes };
}

test.each(samples)("the plan of $release for $name commits, $form", async (sample) => {
  const { editor, bytes } = setUp(sample.before, sample.form);
  const { error, files } = await editor.commit(sample.plan);
  expect([error, bytes()]).toEqual([undefined, sample.after]);
  expect(files.flatMap((file) => (file.version ? [[file.path, file.version]] : []))).toEqual(
    sample.versions,
  );
});

test.each(samples)("the versions and undo of $release for $name hold, $form", async (sample) => {
  const { editor, bytes } = setUp(sample.after, sample.form);
  for (const [name, version] of sample.versions) {
    const read = await editor.read(name, { lines: [1, 1], encoding: sample.encoding });
    expect(read.version).toBe(version);
  }
  expect([(await editor.apply(sample.undo)).error, bytes()]).toEqual([undefined, sample.before]);
});
