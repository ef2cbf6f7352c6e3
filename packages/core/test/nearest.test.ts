// How the nearest text is found. In a large file only the first few probes are ever scanned for.
import { describe, expect, test } from "vitest";
import { intendedLines } from "../src/refusals/intended-lines.ts";
import { findSimilar } from "../src/refusals/nearest.ts";
import { NearestSearch } from "../src/refusals/nearest-search.ts";
import { scannedProbes, withMoreProbes } from "../src/refusals/probes.ts";
import { findRewrapped } from "../src/refusals/rewrapped.ts";
import { uniqueLinesAround } from "../src/refusals/unique-lines.ts";
import { Haystack } from "../src/search/haystack.ts";

const textsOf = (probes) => probes.map(({ text }) => text);

describe("probes", () => {
  const LINES = ["  ab 'x' cd efg \n", "first half,other part\n", "middle one\n", "z\n"];
  const probesIn = (text, lines, allowance, scanned = []) =>
    textsOf(withMoreProbes(new Haystack(text), lines, scanned, allowance));

  test("are the two longest pieces, the longest's halves, the other pieces, and then words", () => {
    expect(probesIn("", LINES, 99)).toEqual([
      "first half,other part",
      "middle one",
      ",other part",
      "first half",
      "cd efg",
      "middle",
      "first",
      "other",
      "half",
      "part",
      "efg",
      "one",
    ]);
  });

  test.each([
    [["a => b"], ["a => b", "=>"]],
    [["ab"], ["ab"]],
    [["15 letters here"], ["15 letters here", "letters", "here"]],
    [["-".repeat(99)], ["-".repeat(60), "-".repeat(30), "----", "---"]],
    [["né à"], ["né à", "né à".normalize("NFD")]],
  ])("of %j are %j", (lines, want) => expect(probesIn("", lines, 99)).toEqual(want));

  test("stop at the allowance once one hits, and at four while none does", () => {
    expect(probesIn("middle one", LINES, 2)).toHaveLength(2);
    expect(probesIn("first half", LINES, 2)).toHaveLength(4);
    expect(probesIn("", LINES, 2)).toHaveLength(4);
  });

  test("come rarest first, and leave out the words of a piece that was found", () => {
    const text = "longer piece\nlonger piece\nlonger piece\nshort one\n";
    expect(probesIn(text, ["longer piece\n", "short one\n"], 99)).toEqual([
      "short one",
      "longer piece",
    ]);
  });

  test("start with what the search has scanned for, and repeat none of that", () => {
    const haystack = new Haystack("");
    for (const piece of ["elsewhere", "middle"]) haystack.hitsOf(piece);
    const scanned = scannedProbes(haystack, LINES);
    expect(scanned).toEqual([{ text: "middle", lineIndex: 2 }]);
    expect(probesIn("", LINES, 3, scanned)).toEqual([
      "middle",
      "first half,other part",
      ",other part",
      "first half",
    ]);
  });
});

describe("a survey", () => {
  const SOUGHT = ["alpha one", "bravo two", "charlie three", "delta four", "echo five"];
  const block = (...lines) => `${lines.join("\n")}\n${"-\n".repeat(12)}`;
  const [right, close, faint] = [
    block(...SOUGHT),
    block(...SOUGHT.with(2, "zz")),
    block(...SOUGHT.with(1, "zz").with(2, "zz")),
  ];
  const scoreOf = (text, probes, allowance = 16, maxLineLength = 99) => {
    const survey = new NearestSearch(new Haystack(text), SOUGHT, maxLineLength, allowance);
    const lineOf = (piece) => SOUGHT.findIndex((line) => line.includes(piece));
    survey.follow(probes.map((piece) => ({ text: piece, lineIndex: lineOf(piece) })));
    return survey.best?.score;
  };

  test("follows a common word only while nothing convincing is known", () => {
    const afterRare = (known, copies) => {
      const survey = new NearestSearch(
        new Haystack(`${known}${faint.repeat(copies)}${right}`),
        SOUGHT,
        99,
        16,
      );
      survey.follow([
        { text: known.split("\n")[2], lineIndex: 2 },
        { text: "echo", lineIndex: 4 },
      ]);
      return survey.best.score;
    };
    const [convincing, doubtful] = [close.replace("zz", "yy"), faint.replaceAll("zz", "yy")];
    expect(afterRare(convincing, 3)).toBeLessThan(0.84);
    expect(afterRare(convincing, 2)).toBe(1);
    expect(afterRare(doubtful, 3)).toBe(1);
  });

  test("tries six places for each unit of its allowance, and each place once", () => {
    expect(scoreOf(faint.repeat(5) + right, ["echo"], 1)).toBe(1);
    expect(scoreOf(faint.repeat(6) + right, ["echo"], 1)).toBeLessThan(1);
    const other = faint.replace("alpha one\nzz", "alpha one\nbravo two").replace("echo five", "zz");
    const last = right.replace("alpha", "alphA").replace("delta", "deltA");
    expect(scoreOf(other.repeat(2) + last, ["alpha", "bravo t", "delta", "bravo", "echo"], 1)).toBe(
      1,
    );
  });

  test("reaches over blank lines, and over lines that the file has gained", () => {
    expect(scoreOf(SOUGHT.join("\n".repeat(20)), ["charlie"])).toBe(1);
    const [top, ...rest] = SOUGHT;
    const gained = (count) => [top, ...Array(count).fill("-"), ...rest].join("\n");
    expect(scoreOf(gained(2), ["echo"])).toBeCloseTo(1 - 4 / 59);
    expect(scoreOf(gained(2), ["alpha"])).toBeCloseTo(1 - 4 / 59);
  });

  test("keeps no place that is too faint, and takes no line that is too long", () => {
    expect(scoreOf(block("echo five"), ["echo"])).toBeUndefined();
    expect(scoreOf(right, ["echo"], 16, 13)).toBe(1);
    expect(scoreOf(right, ["echo"], 16, 12)).toBeCloseTo(45 / 59);
  });
});

describe("the scans for the nearest text", () => {
  const oldText =
    "open_the_archive(path)\nreserve(20)\n\nverify_checksum(path)\nclose_the_archive(path)";
  const place = oldText.replace("20", "10");
  const scansIn = (text, known) => {
    const haystack = new Haystack(text);
    haystack.hitsOf(known);
    const { start, end } = findSimilar(haystack, oldText);
    expect(text.slice(start, end)).toBe(place);
    return haystack.scanned.length;
  };
  const large = `${"-".repeat(999)}\n`.repeat(4_001);

  test("are none in a large text, if a rare piece that is known already leads there", () => {
    expect(scansIn(large + place, "verify_checksum")).toBe(1);
    expect(scansIn(`${place}\n${large}${"verify_checksum\n".repeat(4)}`, "verify_checksum")).toBe(
      2,
    );
  });

  test("are more in a small text", () =>
    expect(scansIn(place, "verify_checksum")).toBeGreaterThan(2));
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
