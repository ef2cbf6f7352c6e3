// How the nearest text is found.
import { applyEdit } from "spanedit";
import { describe, expect, test } from "vitest";
import { intendedLines } from "../src/refusals/intended-lines.ts";
import { findRewrapped } from "../src/refusals/nearest.ts";
import { uniqueLinesAround } from "../src/refusals/unique-lines.ts";
import { Haystack } from "../src/search/haystack.ts";

describe("the place that a miss points to", () => {
  const SOUGHT = ["alpha one", "bravo two", "charlie three", "delta four", "echo five"];
  const oldText = SOUGHT.join("\n");
  const close = oldText.replace("three", "tree");
  const faint = SOUGHT.with(1, "zz").with(2, "zz").join("\n");
  const GAP = `\n${"-\n".repeat(12)}`;
  const LARGE = `${"-".repeat(999)}\n`.repeat(4_001);
  const offerIn = (text, sought = oldText) =>
    applyEdit(text, { oldText: sought, newText: "" }).error.nearest?.text;

  test.each([
    ["among fainter ones", `${(faint + GAP).repeat(5)}${close}${GAP}${faint}`, close],
    ["in a large text", `${LARGE}${close}\n${LARGE}`, close],
    ["where one of its lines is common", `${close}\n${LARGE}${"charlie three\n".repeat(4)}`, close],
    ["over blank lines", GAP + SOUGHT.join("\n\n\n\n") + GAP, SOUGHT.join("\n\n\n\n")],
    [
      "over lines that the file has gained",
      GAP + oldText.replace("\n", "\na\nb\n") + GAP,
      oldText.replace("\n", "\na\nb\n"),
    ],
    ["nowhere, if one line alone is alike", `${GAP}echo five${GAP}`, undefined],
  ])("is found %s", (_title, text, want) => expect(offerIn(text)).toBe(want));

  test.each([
    [
      "either half of its only line",
      "const total = price * count;",
      "const total = price * amount;",
    ],
    ["the other half", "const total = price * count;", "let sum_of = price * count;"],
    ["words in another Unicode form", "résumé déjà".normalize("NFD"), "résumé déjà"],
  ])("is found by %s", (_title, line, sought) =>
    expect(offerIn(GAP + line + GAP, sought)).toBe(line),
  );
});

test.each([
  ["f(\n  alphabet,\n  betatron,\n)", "f(alphabet, betatron)", true],
  ["f(alphabet,\n  betatron, x)", "f(alphabet, betatron,", true],
  ["f(alphabet\n  betatron)", "f(alphabet, betatron)", false],
  ["f(\n  alpha,\n  beta,\n)", "f(alpha, beta)", false],
])("%j is %j wrapped otherwise: %s", (lines, oldText, isFound) => {
  const above = "f(above)\n".repeat(30);
  expect(findRewrapped(`${above}${lines}\nbelow`, oldText, [0, above.length + 5])).toEqual(
    isFound ? { start: above.length, end: above.length + lines.length } : undefined,
  );
});

test.each([
  ["a\\nb\\nc", ["a\n", "b\n", "c"]],
  ["f('a')\\nb", ["f('a')\n", "b"]],
  ["a\\nb\nc", ["a\\nb\n", "c"]],
  ["a\\n'", ["a\\n'"]],
  ["a\\nb 'c'", ["a\n", "b 'c'"]],
])("%j was meant as %j", (oldText, want) => expect(intendedLines(oldText)).toEqual(want));

describe("unique lines", () => {
  const around = (text, scanned) => {
    const haystack = new Haystack(text);
    if (scanned) haystack.hitsOf(scanned);
    const start = text.lastIndexOf("twin");
    const range = uniqueLinesAround(haystack, { start, end: start + 4 });
    return range && text.slice(range.start, range.end);
  };
  const lead = `${"-".repeat(5_000)}\n`;

  test("take a rival at the very start into account", () => {
    expect(around("a\ntwin\nb\na\ntwin")).toBe("b\na\ntwin");
  });

  test("reach forty lines below, without counting blank ones", () => {
    const twins = (shared) =>
      ["one", "two"]
        .map((name) => `${"-\n".repeat(50)}twin\n${"same\n\n".repeat(shared)}${name}\n`)
        .join("");
    expect(around(twins(39))).toBe(`twin\n${"same\n\n".repeat(39)}two`);
    expect(around(twins(40))).toBeUndefined();
  });

  test.each([
    ["on its own line", (added) => `${added}-twin`],
    ["above", (added) => `${added}\ntwin`],
    ["below", (added) => `twin\n${added}`],
  ])("add 4,000 characters at most, %s", (_, shaped) => {
    const textWith = (length) => `${lead}twin\n${lead}${shaped("x".repeat(length))}\n${lead}`;
    expect(around(textWith(3_999))).toBe(shaped("x".repeat(3_999)));
    expect(around(textWith(4_000))).toBeUndefined();
  });

  test("are the same by way of a piece that was scanned for", () => {
    const text = `a\ntwin\n${lead.repeat(9)}b\ntwin`;
    expect([around(text, "twi"), around(text, "b")]).toEqual(["b\ntwin", "b\ntwin"]);
  });

  test("are not sought among more than 20,000 rivals", () => {
    expect(around(`${"twin\n".repeat(20_000)}a\ntwin`)).toBe("a\ntwin");
    expect(around(`${"twin\n".repeat(20_001)}a\ntwin`)).toBeUndefined();
  });
});
