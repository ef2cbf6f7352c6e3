import fc from "fast-check";
import { expect, test } from "vitest";
import { align, keyOf, soughtLine } from "../src/refusals/resemblance.ts";
import { keptRuns } from "../src/replay/folded/kept-runs.ts";
import { commonSubsequence } from "../src/text/common-subsequence.ts";
import { View } from "../src/text/view.ts";

test.each([
  ["abcd", "axcyd", "0-0 2-2 3-4"],
  ["aa", "aaa", "0-0 1-1"],
  ["xabcy", "zbcaw", "2-1 3-2"],
  ["ab", "cd", ""],
  ["xaba", "ya", "3-1"],
])("%s and %s have in common %j", (before, after, want) => {
  expect(
    commonSubsequence([...before], [...after])
      .map((pair) => pair.join("-"))
      .join(" "),
  ).toBe(want);
});

test.each([
  ["one two", "one three", ["one "]],
  ["a.b", "x.y", []],
  ["(a", "x(y", []],
  ["a)", "x)y", []],
  ["a).", "x)", []],
  ["  one\ntwo\nsix\n", "two\nsix\n\tone\n", ["two\nsix\n", "one"]],
  ["(a, b)", "(x, y)", ["(", ")"]],
  ["a 'k' b", "x 'k' y", [" 'k' "]],
  ["a'k'b", "x'k'y", ["'k'"]],
  ["a'k'b", "('k')", ["k"]],
  ["a'k' b", "x'k'y", ["'k"]],
  ["a\r\nb", "x\r\nb", ["\r\nb"]],
  ["e\u0301 甲乙", "e 甲丙", [" 甲"]],
  ["one\ntwo\nsix\n", "two\nsix\none\n", ["two\nsix\n", "one"]],
  ["one\ntwo\nsix\n", "six\none\ntwo\n", ["six", "one\ntwo\n"]],
  ["x(", "(", ["("]],
  ["a( b", "( c", []],
  ["k\n(a", "k\nzz(b", ["k\n"]],
  ["k\nlonger\n(a", "k\n(b", ["k\n"]],
  ["format", "forest", []],
  ["a k b", "(k)", ["k"]],
  ["a'k x", " 'k y", ["k "]],
  ["one\n", "one\none\n", ["one\n"]],
  ["}\na\nb\n", "a\nb\n}\n", ["a\nb\n"]],
  ["a\nk 1\nb\nc\nk 2\n", "k 2 x\nk 2\na\nb\nc\n", ["k 2", "a\n", "b\nc\n"]],
])("%j to %j keeps %j", (before, after, want) => {
  const runs = keptRuns(before, after);
  expect(runs.map((run) => after.slice(run.after, run.after + run.length))).toEqual(want);
  expect(runs.map((run) => before.slice(run.before, run.before + run.length))).toEqual(want);
});

test("kept runs are ordered, apart and true, and hold each line that only moves", () => {
  const lines = fc.shuffledSubarray(["a b", "b c", "c a", "a", "b a c", "d", "c d"]);
  fc.assert(
    fc.property(lines, lines, (oldLines, newLines) => {
      const [before, after] = [oldLines.join("\n"), newLines.join("\n")];
      let shown = "";
      for (const run of keptRuns(before, after)) {
        const kept = before.slice(run.before, run.before + run.length);
        expect([run.length > 0, run.after >= shown.length]).toEqual([true, true]);
        expect(after.slice(run.after, run.after + run.length)).toBe(kept);
        shown += after.slice(shown.length, run.after).replace(/./g, "?") + kept;
      }
      const moved = newLines.filter((line) => oldLines.includes(line));
      expect(shown.split("\n")).toEqual(expect.arrayContaining(moved));
    }),
    { numRuns: 150 },
  );
});

test("a wholesale rewrite is compared at any size", () => {
  const items = (word) => Array.from({ length: 1_100 }, (_, index) => word + index);
  expect(commonSubsequence([...items("a"), "k", "x"], [...items("b"), "k", "y"])).toEqual([
    [1_100, 1_100],
  ]);
});

test("a view maps offsets back, to either side of what it hides", () => {
  const view = new View("a…b__c=", {
    pattern: /…|_+|=/g,
    to: (match) => ({ "…": "...", "=": "=" })[match] ?? "",
  });
  const sources = (side) => [0, 1, 2, 4, 5, 6].map((offset) => view.toSource(offset, side));
  expect([view.text, view.pieces.length]).toEqual(["a...bc=", 2]);
  expect([sources("before"), sources("after")]).toEqual([
    [0, 1, undefined, 2, 3, 6],
    [0, 1, undefined, 2, 5, 6],
  ]);
  expect(
    [
      [1, 4],
      [1, 3],
      [2, 5],
      [5, 6],
    ].map((range) => view.piecesIn(...range).length),
  ).toEqual([1, 0, 0, 1]);
  expect(
    [
      [1, 2],
      [2, 4],
      [3, 5],
      [0, 7],
    ].map((range) => view.piecesInSource(...range).length),
  ).toEqual([1, 0, 1, 2]);
});

test("lines are compared without spacing, case or the style of quotes", () => {
  expect([" A  b\t“C” ‘d’", "A  B", "Plain"].map(keyOf)).toEqual(["a b \"c\" 'd'", "a b", "plain"]);
});

test.each([
  [["alpha", "bravo"], { first: 1, last: 2, score: 1 }],
  [["alpha", "charlie"], { first: 1, last: 3, score: 14 / 16 }],
  [["alpha", "zzzzz", "bravo"], { first: 1, last: 2, score: 12 / 21 }],
  [["zzzzz", "bravo"], { first: 1, last: 2, score: 0.5 }],
  [["charlie", "end", "zzzzz"], { first: 3, last: 4, score: 12 / 21 }],
  [["zzzzz", "top"], { first: 0, last: 0, score: 3 / 12 }],
  [["charli zzzzzz"], { first: 3, last: 3, score: 0.5 ** 1.5 * (0.65 + (0.15 * 7) / 13) }],
])("%j aligns as %j", (sought, { score, ...range }) => {
  expect(align(sought.map(soughtLine), ["top", "alpha", "bravo", "charlie", "end"], 0)).toEqual({
    ...range,
    score: expect.closeTo(score),
  });
});

test.each([
  [8, 1],
  [9, 0],
])("a line %d lines from where it is expected scores %d", (distance, score) => {
  const keys = [...Array(distance).fill("-"), "alpha"];
  expect(align([soughtLine("alpha")], keys, 0).score).toBe(score);
});

test("nothing aligns with no lines", () => expect(align([soughtLine("a")], [], 0)).toBeUndefined());
