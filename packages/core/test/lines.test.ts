import { expect, test } from "vitest";
import * as characters from "../src/text/characters.ts";
import { readGutter } from "../src/text/gutter.ts";
import { countLineBreaks, LineCounter, skipLines } from "../src/text/line-counting.ts";
import * as endings from "../src/text/line-endings.ts";
import * as positions from "../src/text/lines.ts";
import { countUpToTwo } from "../src/text/occurrences.ts";
import * as whitespace from "../src/text/whitespace.ts";
import { clip } from "../src/text/wording.ts";

const lines = { ...characters, ...endings, ...positions, ...whitespace };
const TEXT = "\ufeffa\r\n b \rc\n\nd";

test.each([
  ["splitLines", [TEXT], ["\ufeffa\r\n", " b \r", "c\n", "\n", "d"]],
  ["splitLines", [""], []],
  ["indentationOf", ["\t a "], "\t "],
  ["isBlank", [" \t\r\n"], true],
  ["isBlank", ["\u00a0"], false],
  ["lineEndingOf", ["a\r\n"], "\r\n"],
  ["lineEndingOf", ["\r\na\n"], "\n"],
  ["lineEndingOf", ["a\r"], "\r"],
  ["withoutByteOrderMark", ["\ufeffa"], "a"],
  ["withoutByteOrderMark", ["a\ufeff"], "a\ufeff"],
  ["withLineEnding", ["a\nb\r\nc\r", "\r\n"], "a\r\nb\r\nc\r"],
  ["lineStartAt", [TEXT, 2], 1],
  ["lineEndAt", [TEXT, 4], 7],
  ["nextLineStart", [TEXT, 1], 4],
  ["nextLineStart", [TEXT, 11], 12],
  ["previousLineStart", [TEXT, 1], 1],
  ["previousLineStart", [TEXT, 4], 1],
  ["previousLineStart", [TEXT, 11], 10],
  ["previousLineStart", ["\r\na", 2], 0],
  ["previousLineStart", ["\na", 1], 0],
  ["indentationBefore", [TEXT, 5], " "],
  ["indentationBefore", [TEXT, 7], undefined],
  ["trailingSpaceAfter", [TEXT, 6], " "],
  ["trailingSpaceAfter", [TEXT, 4], undefined],
  ["isInsideWord", ["aé", 1], true],
  ["isInsideWord", ["ab", 0], false],
  ["isInsideWord", ["a.", 1], false],
  ["isInsideWord", ["甲乙", 1], false],
  ["splitsPair", ["a\udc00", 1], false],
  ["splitsPair", ["\udc00\udc00", 1], false],
  ["splitsPair", ["\ud800\ue000", 1], false],
  ["splitsPair", ["\ud800a", 1], false],
  ["splitsPair", ["\r\r", 1], false],
])("%s%j is %j", (name, args, want) =>
  expect(new Map(Object.entries(lines)).get(name)(...args)).toEqual(want),
);

test("line endings and numbers can be asked for in any order", () => {
  expect([9, 1, 5, 11].map(lines.lineEndingFinder(TEXT))).toEqual(["\n", "\r\n", "\r", "\n"]);
  expect(lines.lineEndingFinder("a")(0)).toBeUndefined();
  const counter = new LineCounter(TEXT, 10);
  expect([11, 4, 4, 8, 0].map((offset) => counter.lineAt(offset))).toEqual([14, 11, 11, 12, 10]);
  expect([
    countLineBreaks(TEXT),
    countLineBreaks("\r\n"),
    skipLines(TEXT, 2),
    skipLines(TEXT, 99),
  ]).toEqual([4, 1, 8, 12]);
});

test.each([
  ["  9\ta\n 10\n\n", { text: "a\n\n\n", firstNumber: 9, consecutive: true, separator: "\t" }],
  ["12 │ a\n14 │b", { text: "a\nb", firstNumber: 12, consecutive: false, separator: "│" }],
  ["1:a\n2:  b\n3", { text: "a\n  b\n", firstNumber: 1, consecutive: true, separator: ":" }],
  ["1| a b\n2|  b\n3|", { text: "a b\n b\n", firstNumber: 1, consecutive: true, separator: "|" }],
  ["1 |  a", { text: " a", firstNumber: 1, consecutive: true, separator: "|" }],
  ["1 | a\nb", undefined],
  ["a 1| b", undefined],
  ["1 apple", undefined],
  ["1\n2\n", undefined],
  ["\n", undefined],
])("the gutter of %j", (text, want) => expect(readGutter(text)).toEqual(want));

test("clip never cuts a character in two", () => {
  expect([clip("abc", 3), clip("abcd", 3), clip("a🐝b", 3), clip("🐝abc", 4)]).toEqual([
    "abc",
    "ab…",
    "a…",
    "🐝a…",
  ]);
});

test("countUpToTwo counts overlaps, and stops", () => {
  expect(["b", "ab", "aa", "a"].map((needle) => countUpToTwo("aaac ab", needle))).toEqual([
    1, 1, 2, 2,
  ]);
  expect([countUpToTwo("a", "z"), countUpToTwo("a", "")]).toEqual([0, 0]);
});
