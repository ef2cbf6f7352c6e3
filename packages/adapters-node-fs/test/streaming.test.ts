import fc from "fast-check";
import { createEditor, defaultStack } from "spanedit";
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
