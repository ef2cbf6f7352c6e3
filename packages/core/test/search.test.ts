// What a strategy is shown, and how much it may ask.
import { applyEdit, createStack, exact, retry } from "spanedit";
import { expect, test } from "vitest";
import { DistinctPlaces } from "../src/search/places.ts";
import { occurrences } from "../src/text/occurrences.ts";

const FILLER = "filler\n".repeat(400);
const edit = { oldText: "needle-threaded", newText: "x" };

/** The length of each text that a strategy with this `loose` is shown, below `stricter` others. */
function lengthsShown(text, loose, stricter = []) {
  const lengths = [];
  const spy = { name: "spy", loose, find: (shown) => lengths.splice(0, 0, shown.length) };
  applyEdit(text, edit, { stack: createStack(...stricter, spy) });
  return lengths;
}

test("a strategy sees only the lines around what its loose leaves of oldText", () => {
  const text = `${FILLER}needle+threaded\n${FILLER}`;
  expect(lengthsShown(text, /-/)).toEqual([51]);
  expect(lengthsShown(text, /(?!)/)).toEqual([]);
  expect(lengthsShown(text, /./)).toEqual([text.length]);
  expect(lengthsShown(text, undefined)).toEqual([text.length]);
  expect(lengthsShown("short\n", /(?!)/)).toEqual([6]);
});

test("a looser strategy gets an anchor of its own, where the first does not hold for it", () => {
  const text = `${FILLER}needle+THREADED\n${FILLER}`;
  expect(lengthsShown(text, /-threaded/, [exact])).toEqual([58]);
});

test("a strategy may hand on 64 times the text and 20M characters, and no more", () => {
  const text = "a".repeat(500_000);
  const asking = (times) => ({
    name: "asking",
    find: (shown, sought, stricter) =>
      Array.from({ length: times }, () => [...stricter(shown, sought)]).flat(),
  });
  const errorAfter = (times) => applyEdit(text, edit, { stack: createStack(asking(times)) }).error;
  expect(errorAfter(103).code).toBe("NOT_FOUND");
  expect(errorAfter(104)).toEqual({
    code: "LIMIT_EXCEEDED",
    message: expect.stringMatching(/too much of the file resembles it.* copy oldText exactly/),
  });
});

test("no strategy is asked for an empty oldText", () => {
  const asked = [];
  const spy = { name: "spy", find: (_, { oldText }) => asked.splice(0, 0, oldText) };
  const emptying = retry({ name: "emptying", rewrite: () => ({ oldText: "", newText: "x" }) });
  applyEdit("a", edit, { stack: createStack(spy, emptying) });
  expect(asked).toEqual([edit.oldText]);
});

test("places are told apart in any order, and blank spans by their start", () => {
  const places = new DistinctPlaces("  a  b");
  const spans = [
    [3, 6],
    [0, 3],
    [5, 6],
    [2, 3],
    [0, 2],
    [1, 2],
  ];
  expect(spans.map(([start, end]) => places.add({ start, end }))).toEqual([
    true,
    true,
    false,
    false,
    true,
    true,
  ]);
  expect(places.count).toBe(4);
});

test("occurrences finds every overlap of every short periodic needle", () => {
  for (let bits = 2; bits < 256; bits++) {
    const period = bits.toString(2).slice(1);
    const needle = period.repeat(6);
    const tails = ["0", "1", "2", "00", "01", "10", "11"].map(
      (stray) => stray + needle.slice(1) + stray + needle,
    );
    const text = period.repeat(80) + tails.join("");
    const naive = [...text].flatMap((_, index) => (text.startsWith(needle, index) ? index : []));
    expect([...occurrences(text, needle)].join()).toBe(naive.join());
  }
});
