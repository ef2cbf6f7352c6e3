import fc from "fast-check";

// Few words, so that twins and near misses are common.
const TOKENS = [
  "a",
  "bb",
  "ccc",
  "x = 1",
  "f('y')",
  "it’s",
  "“q”",
  "…",
  "...",
  "é",
  "e\u0301",
  "🐝",
  "-",
  "–",
  "\u00a0",
  "}",
];

const line = fc
  .tuple(
    fc.constantFrom("", "", "  ", "    ", "\t", "\t\t"),
    fc.array(fc.constantFrom(...TOKENS), { maxLength: 3 }),
    fc.constantFrom("", "", "", " "),
  )
  .map(([indentation, tokens, trailing]) => indentation + tokens.join(" ") + trailing);

export const messyText = fc
  .tuple(
    fc.constantFrom("", "", "", "\ufeff"),
    fc.array(fc.tuple(line, fc.nat(9)), { minLength: 1, maxLength: 40, size: "max" }),
    fc.constantFrom(["\n"], ["\r\n"], ["\n", "\r\n"], ["\n", "\n", "\r", "\r\n"]),
    fc.boolean(),
  )
  .map(([mark, lines, endings, isOpen]) => {
    const text = lines.map(([body, pick]) => body + endings[pick % endings.length]).join("");
    return mark + text + (isOpen ? "last" : "");
  });

const SLIPS = [
  (text) => text.replace(/\r\n?/g, "\n"),
  (text) => text.replace(/\r?\n/g, "\r\n"),
  (text) => `\n\n${text}\n\n`,
  (text) => ` ${text} `,
  (text) => text.replace(/^(?=.)/gm, "  "),
  (text) => text.replace(/^(?: {2}|\t)/gm, ""),
  (text) => text.replace(/’/g, "'").replace(/[“”]/g, '"').replace(/…/g, "..."),
  (text) => text.replace(/'/g, "’"),
  (text) =>
    text
      .replace(/–/g, "-")
      .replace(/\u00a0/g, " ")
      .normalize(),
  (text) => text.replace(/[ \t]+(?=[\r\n])/g, ""),
  (text) => text.replaceAll("\t", "    "),
  (text) => text.replace(/\n\s*\n/g, "\n"),
];

const CHANGES = [
  (text) => text.replace(/\w+/, "NEW"),
  (text) => text.replace(/\w+(?=\W*$)/, "NEW"),
  (text) => `${text}\nNEW`,
  (text) => text.replace(/\n/, "\nNEW\n"),
  (text) => text.replace(/.*\n/, ""),
  () => "",
];

/** An edit of some lines of `text`, with up to three slips in both of its texts. */
export function editOf(text) {
  const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [""];
  return fc
    .record({
      first: fc.nat(lines.length - 1),
      count: fc.integer({ min: 1, max: 4 }),
      keepsBreak: fc.boolean(),
      change: fc.constantFrom(...CHANGES),
      slips: fc.subarray(SLIPS, { maxLength: 3 }),
      replaceAll: fc.constantFrom(false, false, false, true),
      wholeLines: fc.constantFrom(false, false, true),
    })
    .map(({ first, count, keepsBreak, change, slips, ...flags }) => {
      const copied = lines.slice(first, first + count).join("");
      const original = keepsBreak ? copied : copied.replace(/\r?\n$/, "");
      const slipped = (part) => slips.reduce((result, slip) => slip(result), part);
      return { oldText: slipped(original), newText: slipped(change(original)), ...flags };
    })
    .filter(({ oldText, newText }) => oldText !== "" && oldText !== newText);
}

const editableText = messyText.filter((text) => /\w/.test(text));

export const textAndEdit = editableText.chain((text) => fc.tuple(fc.constant(text), editOf(text)));

export const textAndEdits = editableText.chain((text) =>
  fc.tuple(fc.constant(text), fc.array(editOf(text), { minLength: 1, maxLength: 30, size: "max" })),
);
