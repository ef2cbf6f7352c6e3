// The filters in front of the arbiter. Each may show too much, but is useless if it shows everything.

import fc from "fast-check";
import { applyEdit, applyEdits, defaultStack, tolerantStack } from "spanedit";
import { describe, expect, test } from "vitest";
import { Draft } from "../src/match/draft.ts";
import { findInStream } from "../src/match/find-in-stream.ts";
import { toReplace } from "../src/match/goals.ts";
import { passagesOf } from "../src/match/stream-passages.ts";
import { TextBlocks } from "../src/match/text-blocks.ts";
import { chooseAnchor } from "../src/search/anchor.ts";
import { Haystack } from "../src/search/haystack.ts";
import { PieceFinder } from "../src/search/piece-finder.ts";
import { reachBack, reachForward } from "../src/search/reach.ts";
import { runToEnd } from "../src/text/work.ts";

const rows = (from, to) =>
  Array.from(
    { length: to - from },
    (_, index) => `row ${String(from + index).padStart(3, "0")}\n`,
  ).join("");
const TEXT = rows(0, 200);
const marked = (...numbers) =>
  numbers.reduce((text, number) => text.replace(rows(number, number + 1), "the hit\n"), TEXT);
const asRows = (start, length) => [start / 8, (start + length) / 8];

async function* chunksOf(text, size) {
  for (let offset = 0; offset < text.length; offset += size)
    yield text.slice(offset, offset + size);
}

test.each([
  ["  one\n  the longest line \nend", 1, { text: "the longest line", depth: 5 }],
  ["say 'hi' to everybody here", 1, { text: "to everybody here", depth: 5 }],
  ["a 'quoted' b", 1, { text: "quoted", depth: 5 }],
  ["'a' 'b' 'c'", 1, { text: "'a' 'b' 'c'", depth: 4 }],
  ["'a' 'b' 'c'", 5, { text: "a", depth: 5 }],
  [`${"x".repeat(32)}'${"y".repeat(32)}'${"z".repeat(32)}`, 1, { text: "x".repeat(32), depth: 5 }],
  ["one\ntwo", 1, { text: "one", depth: 5 }],
  ["x".repeat(500), 1, { text: "x".repeat(120), depth: 5 }],
  ["two longer words", 6, { text: "longer", depth: 12 }],
  ["word", 13, undefined],
  [" \n ", 1, undefined],
])("the anchor of %j for %d strategies", (oldText, depth, want) => {
  expect(chooseAnchor(oldText, tolerantStack.strategies, depth)).toEqual(want);
});

test("a loose that matches nothing at some places still ends", () => {
  expect(chooseAnchor("🐝abc-d", [{ loose: /-*/u }], 1).text).toBe("🐝abc");
});

test("reaching counts only non-blank lines, and never starts at a U+FEFF", () => {
  const text = "a\n \n\nb\nc\n\ufeffd\ne";
  expect([1, 2, 4, 5].map((count) => reachForward(text, 0, count))).toEqual([2, 7, 12, 13]);
  expect([
    reachBack(text, 7, 1),
    reachBack(text, 7, 2),
    reachBack(text, 7, 2, 3),
    reachBack(text, 12, 1),
  ]).toEqual([5, 0, 3, 7]);
});

test.each([
  [[], []],
  [[0], [[0, 4]]],
  [
    [50, 51, 150],
    [
      [47, 54],
      [147, 154],
    ],
  ],
  [[50, 53, 70], [[47, 74]]],
  [[199], [[196, 200]]],
])("the windows around rows %j", (hits, want) => {
  const windows = [...new Haystack(marked(...hits)).windowsAround("the", 2)];
  expect(windows.map(({ start, end }) => asRows(start, end - start))).toEqual(want);
});

test("one pass finds just the pieces that a scan for each finds", () => {
  const letters = (maxLength) =>
    fc.string({ unit: fc.constantFrom(..."ab🐝"), minLength: 1, maxLength });
  fc.assert(
    fc.property(
      letters(80),
      fc.array(fc.tuple(fc.nat(40), fc.nat(24))),
      fc.array(letters(6)),
      (text, cuts, others) => {
        const cutOut = cuts.map(([start, length]) => text.slice(start, start + length));
        const pieces = new Set([...cutOut, ...others].filter(Boolean));
        const found = new PieceFinder(pieces).piecesIn(text);
        const held = [...pieces].filter((piece) => text.includes(piece));
        expect(held.filter((piece) => !found.has(piece))).toEqual([]);
        expect([...found].filter((piece) => piece.isWellFormed() && !held.includes(piece))).toEqual(
          [],
        );
      },
    ),
  );
});

test("a batch whose anchors are found in one pass gives what its edits give one by one", () => {
  const text = rows(0, 900).replaceAll("row", "\tit's the row");
  const step = fc.tuple(fc.nat(899), fc.constantFrom("exact", "loose", "own output", "many rows"));
  fc.assert(
    fc.property(
      fc.uniqueArray(step, { minLength: 30, maxLength: 40, selector: ([row]) => row }),
      (steps) => {
        const edits = steps.flatMap(([row, kind]) => {
          const line = `it's the ${rows(row, row + 1)}`;
          const newText = `added ${row};\n`.repeat(kind === "many rows" ? 700 : 1);
          const first = {
            oldText: `\t${kind === "loose" ? line.replace("'", "’") : line}`,
            newText,
          };
          return kind === "own output"
            ? [first, { oldText: `added ${row};`, newText: "again" }]
            : first;
        });
        const inTurn = edits.reduce((soFar, edit) => applyEdit(soFar, edit).text, text);
        expect(applyEdits(text, edits).text).toBe(inTurn);
        expect(inTurn).not.toBe(undefined);
      },
    ),
    { numRuns: 15 },
  );
});

describe("blocks of five rows", () => {
  const passagesIn = (blocks, piece, reach) =>
    [...blocks.passagesAround([piece], reach)].map((passage) => [
      ...asRows(passage.offset, passage.text.length),
      passage.lineAt(0),
    ]);

  test.each([
    [[], 2, []],
    [[0], 2, [[0, 10, 1]]],
    [
      [52, 152],
      2,
      [
        [45, 60, 46],
        [145, 160, 146],
      ],
    ],
    [[52, 57, 72], 2, [[45, 80, 46]]],
    [[199], 2, [[190, 200, 191]]],
    [[52], 5, [[0, 200, 1]]],
  ])("the passages around rows %j that reach %d", (hits, reach, want) => {
    const blocks = new TextBlocks(marked(...hits), 35);
    expect(passagesIn(blocks, "the hit", reach)).toEqual(want);
    runToEnd(blocks.index(new Set(["the hit"])));
    expect(passagesIn(blocks, "the hit", reach)).toEqual(want);
  });

  test.each([0, 39, 40, 41, 800, 1_599])("a splice at %d leaves whole lines", (start) => {
    const blocks = new TextBlocks(TEXT, 35);
    blocks.splice([
      { start, end: start + 1, text: "<" },
      { start: start + 1, end: start + 1, text: ">" },
    ]);
    const [{ text, offset }] = blocks.passagesAround(["<>"], 1);
    expect(text).toBe(
      `${TEXT.slice(0, start)}<>${TEXT.slice(start + 1)}`.slice(offset, offset + text.length),
    );
    expect(text.length).toBeLessThan(170);
    const line = `${TEXT.slice(Math.max(0, start - 2), start)}<>${TEXT.slice(start + 1, start + 3)}`;
    expect([
      ...blocks.passagesAround(
        line.split("\n").filter((part) => part.includes("<>")),
        1,
      ),
    ]).toHaveLength(1);
  });

  test.each(["row 100", "'a' 'b' 'c'"])(
    "a later edit of %j is placed without the whole text",
    (oldText) => {
      const draft = new Draft(TEXT.replace("row 101", "‘a’ ‘b’ ‘c’"), 35);
      draft.splice([{ start: 0, end: 3, text: "ROW" }]);
      expect(
        runToEnd(draft.find(toReplace({ oldText, newText: "x" }), defaultStack)).first.passage.text
          .length,
      ).toBeLessThan(200);
      expect(
        runToEnd(draft.find(toReplace({ oldText: "row 1", newText: "x" }), defaultStack)).count,
      ).toBe(99);
    },
  );
});

describe("a stream", () => {
  test.each([7, 100, 5_000])(
    "in chunks of %d has one owner for each offset, with room around it",
    async (size) => {
      let ownedUntil = 0;
      let count = 0;
      for await (const passage of passagesOf(chunksOf(TEXT, size), 3)) {
        const { text, offset, owned } = passage;
        expect([text, offset + owned.start, passage.lineAt(0)]).toEqual([
          TEXT.slice(offset, offset + text.length),
          ownedUntil,
          offset / 8 + 1,
        ]);
        ownedUntil = offset + owned.end;
        expect([owned.start, text.length - owned.end]).toEqual([
          Math.min(24, offset + owned.start),
          Math.min(24, TEXT.length - ownedUntil),
        ]);
        count++;
      }
      expect(ownedUntil).toBe(TEXT.length);
      expect(count).toBeGreaterThan(size < 1_000 ? 10 : 1);
      expect(count).toBeLessThan(40);
    },
  );

  test("with a line too long to hold is refused", async () => {
    const reading = passagesOf(chunksOf("x".repeat(16_000_001), 9e6), 1).next();
    await expect(reading).rejects.toMatchObject({
      refusal: { code: "LIMIT_EXCEEDED", message: expect.stringContaining("too long") },
    });
  });

  const long = rows(0, 600);
  const place = (text, edit, stack = defaultStack) =>
    findInStream(
      { chunks: () => chunksOf(text, 200) },
      toReplace({ newText: "new", ...edit }),
      stack,
    );

  test("lets a later, stricter match void a looser one, and counts across passages", async () => {
    expect(await place(`it’s\n${long}it's\n`, { oldText: "it's" })).toMatchObject({
      strategy: "exact",
      splices: [{ start: 4_805 }],
    });
    expect(await place(`it's\n${long}it’s\n`, { oldText: "it's" })).toMatchObject({
      strategy: "exact",
      splices: [{ start: 0 }],
    });
    expect(await place(long, { oldText: "0\n" })).toMatchObject({
      count: 60,
      matches: { length: 10 },
    });
    expect((await place(long, { oldText: "0\n", replaceAll: true })).splices).toHaveLength(60);
    expect((await place(long, { oldText: "0\n", lines: [300, 305] })).splices).toMatchObject([
      { start: 2_406 },
    ]);
    expect((await place(long, { oldText: "row 000\r\n", newText: "row 000\n" })).code).toBe(
      "NO_CHANGE",
    );
  });

  test("runs no strategy that needs the whole text", async () => {
    const refusal = await place(long, { oldText: "row 001\\nrow 002" }, tolerantStack);
    expect(refusal.code).toBe("LIMIT_EXCEEDED");
  });

  test("checks each offer to the end, and counts it once where passages overlap", async () => {
    const text = `one twin\none twin\n${long.replace("row 300", "two twin")}${long}two twin\n`;
    const { matches } = await place(text, { oldText: "twin" });
    expect(matches[2]).toEqual({ line: 303 });
    for (const row of ["row 100", "row 200", "row 250", "row 300"]) {
      expect((await place(long, { oldText: `${row};` })).nearest?.text).toBe(row);
    }
  });

  test("offers only what is unique in the whole of it", async () => {
    const [twin, oldText] = ["timeout = 30\n", "timeout = 60"];
    expect((await place(`${twin}${long}`, { oldText })).nearest).toEqual({
      line: 1,
      text: "timeout = 30",
    });
    expect((await place(`timeout\n${long}${twin}${long}`, { oldText })).nearest).toEqual({
      line: 602,
      text: "timeout = 30",
    });
    const doubled = await place(`${twin}${long}${twin}`, { oldText });
    expect([doubled.nearest, doubled.message]).toEqual([
      undefined,
      expect.stringContaining("closest text is at line 1"),
    ]);
    expect((await place(`${twin}${long}a ${twin}`, { oldText: "timeout" })).matches).toEqual([
      { line: 1 },
      { line: 602, uniqueOldText: "a timeout = 30" },
    ]);
    expect(
      (await place(`${long}${twin}${long}`, { oldText: "qqqq", newText: twin })).message,
    ).toMatch(/line 601, so/);
    expect(await place(twin, { oldText }, tolerantStack)).toMatchObject({
      code: "LIMIT_EXCEEDED",
      message: expect.stringMatching(/"line-numbers".*not found/),
      nearest: { line: 1 },
    });
  });
});
