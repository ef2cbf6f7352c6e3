import fs from "node:fs";
import { expect, test } from "vitest";
import { folderWith, writeFiles } from "../../../test/support/folder.ts";
import { codeCacheIn } from "../src/code-cache.ts";

function runIn(root, folder = root) {
  const cache = codeCacheIn(folder, "edit", {});
  const { answer } = cache.require(`${root}/a.cjs`);
  cache.save();
  return answer;
}

const cachesIn = (root) => fs.readdirSync(root).filter((name) => name.endsWith(".cache"));

test("a changed file of the same length never runs its old code", () => {
  const root = folderWith({ "a.cjs": "exports.answer = 1" });
  fs.utimesSync(`${root}/a.cjs`, 1, 1);
  expect([runIn(root), runIn(root), cachesIn(root).length]).toEqual([1, 1, 1]);
  writeFiles(root, { "a.cjs": "exports.answer = 2" });
  expect(runIn(root)).toBe(2);
});

test("a cache that is cut short or cannot be written is done without", () => {
  const root = folderWith({ "a.cjs": "exports.answer = 1" });
  runIn(root);
  const cacheFile = `${root}/${cachesIn(root)[0]}`;
  fs.truncateSync(cacheFile, 50);
  expect([runIn(root), runIn(root, `${root}/missing`)]).toEqual([1, 1]);
});
