import fs from "node:fs";
import { folderWith } from "../../../test/support/folder.ts";

export const edit = (path) => ({ path, oldText: "old", newText: "newer" });
export const move = (path, to) => ({ kind: "move", path, to });
export const create = (path, text = "created") => ({ kind: "create", path, text });
export const remove = (path) => ({ kind: "delete", path });

/** In `before`, a file named twin is a hard link to the file named linked. */
export const BATCHES = {
  "edits and a deletion": {
    before: { a: "old a", "sub/gone": "old", linked: "old l", twin: "old l" },
    changes: [edit("a"), edit("linked"), remove("sub/gone")],
    after: { a: "newer a", sub: null, linked: "newer l", twin: "newer l" },
  },
  "a swap": {
    before: { a: "old a", b: "old b" },
    changes: [move("a", "t"), move("b", "a"), move("t", "b"), edit("b")],
    after: { a: "old b", b: "newer a" },
  },
  "a chain of moves into a creation": {
    before: { a: "old a", b: "old b" },
    changes: [move("b", "c"), move("a", "b"), create("a")],
    after: { a: "created", b: "old a", c: "old b" },
  },
  "new folders": {
    before: { a: "old a" },
    changes: [create("new/deep/f"), move("a", "new/a")],
    after: { "new/deep/f": "created", "new/a": "old a" },
  },
  "one edit": {
    before: { a: "old a" },
    changes: [edit("a")],
    after: { a: "newer a" },
  },
};

export function projectWith({ twin, ...files }) {
  const root = folderWith(files);
  if (twin !== undefined) fs.linkSync(`${root}/linked`, `${root}/twin`);
  return root;
}
