import fs from "node:fs";
import fc from "fast-check";
import { createEditor, defaultStack, parseChanges } from "spanedit";
import { expect, test } from "vitest";
import { textAndEdit } from "../../../test/support/arbitraries.ts";
import { contentsOf, folderWith } from "../../../test/support/folder.ts";
import { fileSystemWith } from "../src/file-system.ts";

test("a file streamed in tiny chunks gives the results of one that is held", async () => {
  const filler = Array.from({ length: 50 }, (_, index) => `é${index}\r\n`).join("");
  const encodings = {
    "utf-8": (content) => Buffer.from(content),
    "utf-16le": (content) => Buffer.from(content, "utf16le"),
  };
  await fc.assert(
    fc.asyncProperty(
      textAndEdit,
      fc.integer({ min: 3, max: 61 }),
      fc.constantFrom("utf-8", "utf-16le"),
      fc.nat(60),
      async ([part, edit], chunkBytes, encoding, line) => {
        const bytes = encodings[encoding](`${part}\n${filler}${filler}`);
        const [held, streamed] = await Promise.all(
          [Infinity, 0].map(async (maxHeldBytes) => {
            const root = folderWith({ f: bytes });
            const editor = createEditor({
              root,
              fs: fileSystemWith({ maxHeldBytes, chunkBytes }),
              stack: defaultStack,
            });
            const read = await editor.read("f", { encoding, lines: [line + 1, line + 9] });
            const result = await editor.apply([
              { path: "f", encoding, ...edit },
              { kind: "insert", path: "f", afterLine: line, text: "in" },
            ]);
            const after = contentsOf(root, "hex");
            if (result.ok) await editor.apply(result.undo);
            expect(contentsOf(root, "hex")).toEqual({ f: bytes.toString("hex") });
            return {
              read,
              after,
              result: result.ok ? result : [result.error.code, result.error.count],
            };
          }),
        );
        expect(streamed).toEqual(held);
      },
    ),
    { numRuns: 40 },
  );
});

test("span fields give the same results in a streamed file, and can be undone", async () => {
  const functions = Array.from({ length: 30 }, (_, index) => `def f${index}():\r\n    x = 1\r\n`);
  const text = `\ufeff${functions.join("")}`;
  const name = fc.nat(31).map((index) => `def f${index}():`);
  const edit = fc.oneof(
    fc.record({ oldText: name, block: fc.constant(true), newText: fc.constantFrom("", "é\nb") }),
    fc.record({ oldText: name, until: name, moveTo: fc.record({ before: name }) }),
    fc.record({ oldText: name, through: fc.constant("x = 1"), newText: fc.constant("") }),
    fc.record({ insertAfter: name, block: fc.boolean(), newText: fc.constant("new") }),
    fc.record({ within: name, oldText: fc.constant("x"), newText: fc.constant("y") }),
    fc.record({ line: fc.integer({ min: 1, max: 60 }), oldText: fc.constant("1"), newText: name }),
  );
  const edits = fc.array(edit, { minLength: 1, maxLength: 2 });
  let appliedCount = 0;
  await fc.assert(
    fc.asyncProperty(edits, fc.integer({ min: 7, max: 200 }), async (edits, chunkBytes) => {
      const [held, streamed] = await Promise.all(
        [Infinity, 0].map(async (maxHeldBytes) => {
          const root = folderWith({ "f.py": text });
          const editor = createEditor({ root, fs: fileSystemWith({ maxHeldBytes, chunkBytes }) });
          const result = await editor.apply(edits.map((one) => ({ path: "f.py", ...one })));
          const after = contentsOf(root);
          if (result.ok) await editor.apply(result.undo);
          expect(contentsOf(root)).toEqual({ "f.py": text });
          return { after, result: result.ok ? result : [result.error.code, result.error.matches] };
        }),
      );
      expect(streamed).toEqual(held);
      if (held.result.ok) appliedCount++;
    }),
    { numRuns: 40 },
  );
  expect(appliedCount).toBeGreaterThan(5);
});

test("an @@ line names a function in a streamed file", async () => {
  const functionOf = (index) => `function f${index}() {\n  if (a) {\n    go();\n  }\n}\n`;
  const text = Array.from({ length: 30 }, (_, index) => functionOf(index)).join("");
  const root = folderWith({ "f.js": text });
  const editor = createEditor({ root, fs: fileSystemWith({ maxHeldBytes: 0, chunkBytes: 50 }) });
  const { changes } = parseChanges(
    "*** Begin Patch\n*** Update File: f.js\n@@ function f7\n   }\n }\n+added();\n*** End Patch\n",
  );
  expect((await editor.apply(changes)).error).toBeUndefined();
  expect(contentsOf(root)).toEqual({
    "f.js": text.replace("function f8", "added();\nfunction f8"),
  });
});

test("a search in the bytes gives the results of one in the text, wherever the matches stand", async () => {
  const filler = (count, tag) =>
    Array.from(
      { length: count },
      (_, index) => `${tag}😀 ${index}${["\n", "\r\n", "\n\n", "\r"][index % 4]}`,
    ).join("");
  const gap = fc.constantFrom(0, 1, 150, 400);
  let appliedCount = 0;
  const property = fc.asyncProperty(
    fc.tuple(textAndEdit, textAndEdit),
    fc.tuple(gap, gap, gap),
    fc.record({
      mark: fc.constantFrom("", "\ufeff"),
      isTwice: fc.boolean(),
      chunkBytes: fc.integer({ min: 200, max: 2_000 }),
    }),
    async (
      [[part, edit], [otherPart, otherEdit]],
      [above, between, below],
      { mark, isTwice, chunkBytes },
    ) => {
      const tail = isTwice ? part : otherPart;
      const text = `${mark}${filler(above, "ä")}${part}\n${filler(between, "ö")}${tail}${below > 0 ? "\n" : ""}${filler(below, "ü")}`;
      const edits = (isTwice ? [edit] : [otherEdit, edit]).map((one) => ({ path: "f", ...one }));
      const [held, streamed] = await Promise.all(
        [Infinity, 0].map(async (maxHeldBytes) => {
          const root = folderWith({ f: text });
          const editor = createEditor({ root, fs: fileSystemWith({ maxHeldBytes, chunkBytes }) });
          const result = await editor.apply(edits);
          const { code, count, index, matches } = result.error ?? {};
          const refusal = [code, count, index, matches?.map(({ line }) => line)];
          return { after: contentsOf(root, "hex"), result: result.ok ? result : refusal };
        }),
      );
      expect(streamed).toEqual(held);
      if (held.result.ok) appliedCount++;
    },
  );
  await fc.assert(property, { numRuns: fc.readConfigureGlobal().numRuns / 5 });
  expect(appliedCount).toBeGreaterThan(0);
});

test.each([2, 3])(
  "a byte that changes before pass %i of a streamed edit is noticed, whatever the file's time says",
  async (pass) => {
    const root = folderWith({ f: `${"filler\n".repeat(300)}old\n` });
    fs.utimesSync(`${root}/f`, 1, 1);
    const onProgress = (progress) => {
      if (progress.pass !== pass || progress.bytesDone > 64) return;
      fs.writeFileSync(
        `${root}/f`,
        `${"filler\n".repeat(150)}Filler\n${"filler\n".repeat(149)}old\n`,
      );
      fs.utimesSync(`${root}/f`, 1, 1);
    };
    const editor = createEditor({ root, fs: fileSystemWith({ maxHeldBytes: 0, chunkBytes: 64 }) });
    const { error } = await editor.edit(
      { path: "f", oldText: "old", newText: "new" },
      { onProgress },
    );
    expect([error.code, contentsOf(root).f]).toEqual([
      "STALE_CONTENT",
      expect.stringMatching(/Filler.*old/s),
    ]);
  },
);
