import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import fc from "fast-check";
import { applyEdit, takeOffer } from "spanedit";
import { expect, test } from "vitest";

/** The text after the edit is refused and its offer is taken, or the refusal that follows. */
function afterOffer(text, edit) {
  const { error } = applyEdit(text, edit);
  if (!error?.nearest) return { code: "NO_OFFER" };
  const taken = takeOffer(edit, error.nearest.text, error.field);
  const result = taken.ok ? applyEdit(text, taken.edit) : taken;
  return result.text ?? result.error;
}

const SCRIPT = `function total(item) {
  const net = item.price * item.count;
  const tax = net * item.rate; // rounded later
  return net + tax;
}
`;
const NET = "const net = item.cost * item.count;";
const TAX = "const tax = net * item.rate; // rounded later";

test.each([
  [
    "a part of a line",
    "net = item.cost * item.count",
    "net = round(item.cost * item.count)",
    ["item.price * item.count", "round($&)"],
  ],
  ["the word that was misremembered", NET, NET.replace("cost", "fee"), ["price", "fee"]],
  ["moved lines", `  ${NET}\n  ${TAX}`, `  ${TAX}\n  ${NET}`, [/(.*price.*\n)(.*\n)/, "$2$1"]],
  [
    "lines without indentation",
    `${NET}\n${TAX}`,
    `if (item) {\n  ${NET}\n}\n${TAX}`,
    [/.*price.*\n/, "  if (item) {\n  $&  }\n"],
  ],
  [
    "a first line without it",
    `${NET}\n  ${TAX}`,
    `${NET}\n  log();\n  ${TAX}`,
    ["count;", "$&\n  log();"],
  ],
  ["an added line", NET, `${NET}\nlog();`, ["count;", "$&\n  log();"]],
  ["a deleted line", `${NET}\n`, "", [/.*price.*\n/, ""]],
  [
    "a forgotten line",
    "  const net = item.price * item.count;\n  return net + tax;\n}",
    "  const net = item.price * item.count;\n  return net + tax;\n};",
    [/}\n/, "};\n"],
  ],
])("an offer is taken for %s", (_, oldText, newText, [from, to]) => {
  const expected = SCRIPT.replace(from, to);
  expect(afterOffer(SCRIPT, { oldText, newText })).toBe(expected);
  expect(afterOffer(SCRIPT.replaceAll("\n", "\r\n"), { oldText, newText })).toBe(
    expected.replaceAll("\n", "\r\n"),
  );
});

test.each([
  ["x = 10", "x = 1", "x = 2", "x = 2"],
  ["a\nx\nb", "x", "y", "a\ny\nb"],
  ["go(a)", "\ufeffgo(b)", "\ufeffstop()\ngo(b)", "stop()\ngo(a)"],
  ["x = f(1)  # hot\n", "x = f(2)\n", "x = f(3)\nrest()\n", "x = f(3)  # hot\nrest()\n"],
  ["go(a)  \n", "go(b)  \n", "go(b)\n", "go(a)\n"],
  [
    "a = 1\nb = 2\nreturn a + b",
    "a = 1\nreturn a + b",
    "a = 1\nreturn a - b",
    "a = 1\nb = 2\nreturn a - b",
  ],
  [
    "\tif (a) {\n\t\tgo(b);",
    "  if (a) {\n    go(c);",
    "  if (a) {\n    go(c);\n    stop();",
    "\tif (a) {\n\t\tgo(b);\n\t\tstop();",
  ],
  ["run(a, b, c);", "run(a, c);", "await run(a, c);", "await run(a, b, c);"],
])("in the offer %j, %j to %j gives the right text", (offer, oldText, newText, expected) => {
  const { edit } = takeOffer({ oldText, newText }, offer);
  expect(applyEdit(offer, edit).text).toBe(expected);
});

test.each([
  [
    "an added line uses the wrong word",
    "a = item.price",
    { oldText: "a = item.cost", newText: "a = item.cost\nb = cost" },
  ],
  [
    "the word may stand for more",
    "x = item.price",
    { oldText: "x = cost", newText: "x = cost + 1" },
  ],
  ["a version keeps its wrong part", "v = 1.4.5", { oldText: "v = 2.4.5", newText: "v = 2.4.6" }],
  [
    "newText has the added line already",
    "f() {\n  a;",
    { oldText: "  a;", newText: "f() {\n  b;" },
  ],
  [
    "a line that was made up lends its word",
    "a\nv 0.6\nb",
    { oldText: "a\nv x.6\nb", newText: "v x.7\na\nv x.6\nb" },
  ],
  ["two lines fit", "a = b\na = c", { oldText: "a = d", newText: "e = d" }],
  ["a line goes beside a forgotten one", "a\nb\nc", { oldText: "a\nc", newText: "a\nz\nc" }],
  ["the texts are unlike", "return total;", { oldText: "go(a, b)", newText: "go(a)" }],
  [
    "a block's text has the wrong word",
    "def f(price):",
    { oldText: "def f(cost):", block: true, newText: "def f(cost):\n  pass" },
  ],
])("an offer is refused where %s", (_, offer, edit) => {
  expect(takeOffer(edit, offer).error.message).toMatch(/Send .*newText again/);
});

test("an anchor takes only its own part of the offer", () => {
  const edit = { insertAfter: "const net = item.cost * item.count", newText: "  log();" };
  expect(afterOffer(SCRIPT, edit)).toBe(SCRIPT.replace("count;", "$&\n  log();"));
});

const COMPILER = readFileSync(createRequire(import.meta.url).resolve("typescript"), "utf8").split(
  /\r?\n/,
);
const WORD = /[A-Za-z_$][\w$]*/g;

/** Each turns the lines into others, by two numbers. A word keeps its mark wherever it goes. */
const CHANGES = [
  (lines, row) => lines.toSpliced(row, 1),
  (lines, row, other) => lines.toSpliced(row, 1).toSpliced(other, 0, lines[row]),
  (lines, row) => lines.toSpliced(row + 1, 0, lines[row].replace(/\S.*/, "audit(total);")),
  (lines, row) => lines.with(row, lines[row].replace(/\(/, "(first, ")),
  (lines, row) => lines.with(row, `${lines[row]} // Checked.`),
  (lines, row, other) => {
    const word = [...lines[row].matchAll(/«?[A-Za-z_$][\w$]*»?/g)].at(-other - 1);
    return word
      ? lines.with(
          row,
          lines[row].slice(0, word.index) +
            "renamed" +
            lines[row].slice(word.index + word[0].length),
        )
      : lines;
  },
  (lines, row) =>
    lines.toSpliced(row, 1, lines[row].replace(/\S.*/, "if (ready)"), `  ${lines[row]}`),
];

const SPELLINGS = [
  (text) => text,
  (text) => `${text}\n`,
  (text) => text.trimStart(),
  (text) => text.replace(/^ {2}/gm, ""),
  (text) => text.replace(/^ *(?:const|let|return|function) /, "").replace(/;$/, ""),
];

test("with one word of real code misremembered, taking the offer never writes a wrong byte", () => {
  const outcomes = { right: 0, refused: 0 };
  const numbers = fc.noBias(fc.array(fc.nat(), { minLength: 8, maxLength: 8 }));
  const property = fc.property(
    numbers,
    ([at, length, pick, other, change, row, target, spelling]) => {
      const around = COMPILER.slice(at % (COMPILER.length - 60)).slice(0, 60);
      const text = `${around.join("\n")}\n`;
      const real = around.slice(25, 26 + (length % 6)).join("\n");
      const words = [...real.matchAll(WORD)];
      fc.pre(words.length > 0);
      const word = words[pick % words.length];
      const lines =
        `${real.slice(0, word.index)}«${word[0]}»${real.slice(word.index + word[0].length)}`.split(
          "\n",
        );
      const changed = CHANGES[change % CHANGES.length](
        lines,
        row % lines.length,
        target % lines.length,
      );
      // The wrong word is one of the same file, so it may also stand in the edit rightly.
      const vocabulary = text.match(WORD);
      const editWith = (remembered) => {
        const [oldText, newText] = [lines, changed].map((some) =>
          SPELLINGS[spelling % SPELLINGS.length](some.join("\n")).replace(/«.*»/, () => remembered),
        );
        return { oldText, newText };
      };
      const meant = applyEdit(text, editWith(word[0]));
      const sent = editWith(vocabulary[other % vocabulary.length]);
      const { nearest } = applyEdit(text, sent).error ?? {};
      // An offer of another place is the model's to turn down.
      const [start, end] = [meant.spans?.[0].start, meant.spans?.[0].end];
      const offered = nearest && text.indexOf(nearest.text);
      const meantText = text.slice(start, end).trim();
      const meantStart = text.indexOf(meantText, start);
      fc.pre(
        meant.ok &&
          offered <= meantStart &&
          meantStart + meantText.length <= offered + nearest.text.length,
      );
      const result = afterOffer(text, sent);
      if (typeof result === "string")
        expect(result, JSON.stringify([sent, nearest.text])).toBe(meant.text);
      outcomes[typeof result === "string" ? "right" : "refused"]++;
    },
  );
  fc.assert(property, { numRuns: 1_000 * Number(process.env.SCALE ?? 1) });
  if (process.env.SCALE) console.log(outcomes);
  expect(outcomes.right).toBeGreaterThan(4 * outcomes.refused);
});
