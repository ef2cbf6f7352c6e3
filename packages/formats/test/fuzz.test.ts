import fc from "fast-check";
import {
  createEditor,
  createMemoryFileSystem,
  parseApplyPatch,
  parseChanges,
  parseJsonChanges,
  parseSearchReplace,
  parseUnifiedDiff,
} from "spanedit";
import { expect, test } from "vitest";

const WELL_FORMED = [
  "f\n```\n<<<<<<< SEARCH\n:start_line:1\n-------\na\n=======\nb\n>>>>>>> REPLACE\n```\n",
  "*** Begin Patch\n*** Update File: f\n*** Move to: g\n@@ a\n a\n-b\n+c\n*** End of File\n*** Add File: n\n+x\n*** Delete File: d\n*** End Patch\n",
  'diff --git a/f "b/\\303g"\nrename from f\nrename to g\nindex 1..2\n--- a/f\n+++ b/g\n@@ -1,2 +1,2 @@\n a\n-b\n\\ No newline at end of file\n+c\n',
  '[\n{"path": "f",\n"edits": [\n{"oldText": "a",\n"newText": "b"}\n]}\n]\n',
];
const piece = fc.oneof(
  fc.constantFrom(...WELL_FORMED.join("").split(/(?<=\n)/)),
  fc.string({ unit: "binary", maxLength: 4 }),
);
const mutated = fc
  .tuple(
    fc.constantFrom(...WELL_FORMED),
    fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.array(piece, { maxLength: 2 })), { maxLength: 4 }),
  )
  .map(([input, splices]) => {
    const rows = input.split(/(?<=\n)/);
    for (const [at, count, added] of splices) rows.splice(at % (rows.length + 1), count, ...added);
    return rows.join("");
  });

test.each([parseChanges, parseJsonChanges, parseSearchReplace, parseApplyPatch, parseUnifiedDiff])(
  "%o answers any input with a value",
  async (parse) => {
    await fc.assert(
      fc.asyncProperty(mutated, async (input) => {
        const parsed = parse(input);
        expect(parsed).toStrictEqual(JSON.parse(JSON.stringify(parsed)));
        if (parsed.error?.code === "PARSE_ERROR")
          expect(parsed.error.line).toBeLessThanOrEqual(input.split(/[\r\n]/).length);
        if (!parsed.ok) return;
        const result = await createEditor({
          root: "/",
          fs: createMemoryFileSystem({ f: "a\nb", d: "" }),
        }).apply(parsed.changes);
        expect(["IO_ERROR", "INTERNAL_ERROR"]).not.toContain(result.error?.code);
      }),
      { numRuns: fc.readConfigureGlobal().numRuns * 3 },
    );
  },
);

test.each([0, 1, 3])("no cut of a well-formed reply applies a part of it (%d)", (index) => {
  const input = WELL_FORMED[index];
  const { changes } = parseChanges(input);
  expect(changes).toBeDefined();
  for (let length = 0; length < input.length; length++) {
    expect(parseChanges(input.slice(0, length)).changes ?? changes).toEqual(changes);
  }
});
