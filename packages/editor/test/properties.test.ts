import { spawnSync } from "node:child_process";
import fs from "node:fs";
import fc from "fast-check";
import { createEditor, createMemoryFileSystem } from "spanedit";
import { expect, test } from "vitest";
import { editOf, messyText, textAndEdit } from "../../../test/support/arbitraries.ts";
import { contentsOf, folderWith } from "../../../test/support/folder.ts";
import { SYSTEMS } from "./systems.ts";

const path = fc.constantFrom("a", "b", "d/c", "d/e");
const text = messyText.filter((content) => /\w/.test(content));
const batch = fc.tuple(text, text).chain(([first, second]) => {
  const change = fc.oneof(
    editOf(first).map((edit) => ({ path: "a", ...edit, replaceAll: true })),
    fc.record({ kind: fc.constant("create"), path, text: messyText, overwrite: fc.constant(true) }),
    fc.record({
      kind: fc.constant("insert"),
      path,
      afterLine: fc.constantFrom(0, 1, "end"),
      text: fc.constant("in\n"),
    }),
    fc.record({ kind: fc.constant("delete"), path }),
    fc.record({ kind: fc.constant("move"), path, to: path }),
  );
  return fc.tuple(
    fc.constant({ a: first, b: second }),
    fc.array(change, { minLength: 4, maxLength: 12 }),
  );
});

test.each([
  ["memory", 300],
  ["node", 60],
])(
  "on %s, a batch equals its changes one by one, and its undo restores the bytes",
  async (name, numRuns) => {
    await fc.assert(
      fc.asyncProperty(batch, fc.boolean(), async ([files, candidates], throughPlan) => {
        const model = SYSTEMS.memory(files);
        const changes = [];
        for (const candidate of candidates) {
          // Within one batch, a file that follows a deleted one takes over its line endings.
          const followsDeletion =
            candidate.kind === "create" &&
            changes.some(({ kind, path }) => kind === "delete" && path === candidate.path);
          const change = followsDeletion ? { ...candidate, verbatim: true } : candidate;
          if ((await createEditor(model).edit(change)).ok) changes.push(change);
        }
        const { root, fs, contents } = SYSTEMS[name](files);
        const editor = createEditor({ root, fs });
        const planned = await editor.plan(changes);
        fc.pre(changes.length > 0 && planned.error?.code !== "NO_CHANGE");
        const result = throughPlan
          ? await editor.commit(JSON.parse(JSON.stringify(planned.plan)))
          : await editor.apply(changes);
        expect(result.files ?? result.error).toEqual(planned.plan.files);
        expect(contents()).toEqual(model.contents());
        const undone = await editor.apply(JSON.parse(JSON.stringify(result.undo)));
        expect(undone.error).toBeUndefined();
        expect(contents()).toEqual(files);
        await editor.apply(undone.undo);
        expect(contents()).toEqual(model.contents());
      }),
      { numRuns },
    );
  },
);

test("the undos of several batches, joined last first, restore the bytes in one", async () => {
  await fc.assert(
    fc.asyncProperty(batch, async ([files, changes]) => {
      const { root, fs, contents } = SYSTEMS.memory(files);
      const editor = createEditor({ root, fs });
      const undos = [];
      for (let index = 0; index < changes.length; index += 2) {
        const { undo = [] } = await editor.apply(changes.slice(index, index + 2));
        undos.unshift(...undo);
      }
      fc.pre(undos.length > 0);
      expect([undefined, "NO_CHANGE"]).toContain((await editor.apply(undos)).error?.code);
      expect(contents()).toEqual(files);
    }),
  );
});

test("git applies our diff, and gets our result", async () => {
  const root = folderWith();
  const rows = Array.from({ length: 600 }, (_, index) => `# filler row ${index}\n`).join("");
  await fc.assert(
    fc.asyncProperty(textAndEdit, fc.boolean(), async ([part, edit], isLong) => {
      // git counts lines by LF alone.
      fc.pre(!/\r(?!\n)/.test(`${part} ${edit.newText}`));
      const before = isLong ? `${part}\n${rows}${part}` : part;
      const memory = createMemoryFileSystem({ f: before });
      const result = await createEditor({ root: "/", fs: memory }).edit({
        path: "f",
        ...edit,
        replaceAll: true,
      });
      fc.pre(result.ok);
      fs.writeFileSync(`${root}/f`, before);
      const git = spawnSync("git", ["apply", "--whitespace=nowarn", "-v"], {
        cwd: root,
        input: result.files[0].diff,
        encoding: "utf8",
      });
      expect(git.stderr).not.toMatch(/offset|error/);
      expect(contentsOf(root).f).toBe(memory.files.get("/f"));
    }),
    { numRuns: 100 },
  );
});

test("no result holds a whole file, even one that is a single line", async () => {
  const words = Array.from({ length: 200_000 }, (_, index) => `w${index};`);
  const memory = createMemoryFileSystem({ line: words.join(" "), rows: words.join("\n") });
  const editor = createEditor({ root: "/", fs: memory });
  const changes = ["line", "rows"].map((name) => ({
    path: name,
    oldText: "w99999;",
    newText: "x",
  }));
  expect(JSON.stringify(await editor.plan(changes)).length).toBeLessThan(20_000);
  const result = await editor.apply(changes);
  expect(JSON.stringify(result).length).toBeLessThan(20_000);
  expect(result.files[0].diff).toMatch(/@@ -1 \+1 @@\n-….* w99999; .*…\n\+….* x .*…\n$/);
  expect(result.files[1].diff).toContain("@@ -99997,7 +99997,7 @@");
  const many = await editor.edit({ path: "rows", oldText: "9;", newText: "9", replaceAll: true });
  expect(many.files[0].diff).toMatch(/rest of the diff is not shown\n$/);
  await editor.apply([...many.undo]);
  await editor.apply(result.undo);
  expect(memory.files.get("/rows")).toBe(words.join("\n"));
});
