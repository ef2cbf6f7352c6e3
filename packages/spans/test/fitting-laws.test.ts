// The laws of fitting, on this package's own source. scripts/layout/laws.mjs tries other projects.

import fs from "node:fs";
import fc from "fast-check";
import { applyEdit } from "spanedit";
import { parsers } from "spanedit/syntax";
import { expect, test } from "vitest";

const SOURCE = new URL("../src/", import.meta.url);
const OPTIONS = { path: "a.ts", structure: parsers };
await parsers.load(OPTIONS.path);

const sources = fs
  .readdirSync(SOURCE, { recursive: true })
  .filter((name) => name.endsWith(".ts"))
  .sort()
  .map((name) => fs.readFileSync(new URL(name, SOURCE), "utf8"));

const text = fc
  .tuple(
    fc.constantFrom(...sources),
    fc.constantFrom(
      (source) => source,
      (source) => source.replace(/^(?: {2})+/gm, (depth) => "\t".repeat(depth.length / 2)),
      (source) => source.replaceAll("\n", "\r\n"),
    ),
  )
  .map(([source, variant]) => variant(source));

function applied(before, edit) {
  const result = applyEdit(before, edit, OPTIONS);
  expect(result.error).toBeUndefined();
  expect(result.text).not.toBe(before);
  return result.text;
}

test("wrap and then unwrap give the same bytes", () => {
  fc.assert(
    fc.property(text, fc.nat(), (before, pick) => {
      const statements = before
        .split("\n")
        .map((row, index) => ({ oldText: row.trim(), line: index + 1, block: true }))
        .filter(({ oldText }) => /^(?:for \(const|return |const \w+ = )/.test(oldText))
        .filter(({ line }) => /[;{}]\s*$|^\s*$/.test(before.split("\n")[line - 2]));
      fc.pre(statements.length > 0);
      const wrap = { before: "if (wrapped) {", after: "}" };
      const wrapped = applied(before, { ...statements[pick % statements.length], wrap });
      expect(applied(wrapped, { oldText: wrap.before, unwrap: true })).toBe(before);
    }),
  );
});

test("a move there and back gives the same bytes", () => {
  fc.assert(
    fc.property(text, fc.nat(), (before, pick) => {
      const names = before.match(/^(?:export )?function\*? \w+[(<]/gm) ?? [];
      const tail = before.slice(before.indexOf(names[0]));
      fc.pre(names.length > 2 && !/^(?:export )?(?:const|type|interface|class) /m.test(tail));
      const from = 1 + (pick % (names.length - 1));
      const moved = { oldText: names[from], block: true };
      const away = applied(before, { ...moved, moveTo: { before: names[0] } });
      expect(applied(away, { ...moved, moveTo: { after: names[from - 1] } })).toBe(before);
    }),
    { numRuns: 40 },
  );
});
