import fc from "fast-check";
import { applyEdit, explain } from "spanedit";
import { expect, test } from "vitest";

const depth = fc.constantFrom("", "  ", "    ", "\t");
const tail = fc.constantFrom("", ";", " = “q”", " {", " }", " é😀", " $&");
const ending = fc.constantFrom("\n", "\r\n");
const newText = fc
  .array(fc.tuple(depth, fc.constantFrom("x", "y();", "$1 \\n")), { minLength: 1, maxLength: 4 })
  .map((rows) => rows.map((row) => row.join("")).join("\n"));

/** Lines that are each unique, and two of them that are not the same. */
const spanCaseOf = (depth, tail) =>
  fc
    .record({
      shapes: fc.array(fc.tuple(depth, tail), { minLength: 3, maxLength: 12 }),
      ending,
      mark: fc.constantFrom("", "\ufeff"),
      isOpen: fc.boolean(),
      picks: fc.tuple(fc.nat(), fc.nat()),
    })
    .map(({ shapes, ending, mark, isOpen, picks }) => {
      const rows = shapes.map(([indentation, rest], index) => `${indentation}<${index}>${rest}`);
      const first = picks[0] % (rows.length - 1);
      const last = first + 1 + (picks[1] % (rows.length - 1 - first));
      const textOf = (some) =>
        mark + some.join(ending) + (isOpen || some.length === 0 ? "" : ending);
      return { rows, first, last, textOf, text: textOf(rows) };
    });

const spanCase = spanCaseOf(depth, tail);

const straightened = (text) => text.replace(/[“”]/g, '"');

test("through writes the bytes that retyping the span does, however the anchors are spelled", () => {
  fc.assert(
    fc.property(spanCase, newText, fc.boolean(), ({ rows, first, last, text }, newText, slips) => {
      const spell = slips ? straightened : (row) => row;
      const [oldText, through] = [spell(rows[first]), spell(rows[last])];
      const retyped = [oldText, ...rows.slice(first + 1, last), through].join("\n");
      const short = applyEdit(text, { oldText, through, newText });
      const long = applyEdit(text, { oldText: retyped, newText });
      expect(short.text ?? short.error.code).toBe(long.text ?? long.error.code);
      expect(explain(text, { oldText, through, newText }).refusal).toEqual(short.error);
    }),
  );
});

test("until writes the same, and leaves its own line as it was", () => {
  fc.assert(
    fc.property(spanCase, newText, ({ rows, first, last, text }, newText) => {
      const short = applyEdit(text, { oldText: rows[first], until: `<${last}>`, newText });
      const long = applyEdit(text, { oldText: rows.slice(first, last).join("\n"), newText });
      expect(short.text).toBe(long.text);
      expect(short.taken).toMatchObject({ firstLine: first + 1, lastLine: last });
    }),
  );
});

test("deleting whole lines leaves no stub, and the result names them", () => {
  fc.assert(
    fc.property(spanCase, ({ rows, first, last, text, textOf }) => {
      const edit = { oldText: `<${first}>`, through: rows[last].trim(), newText: "" };
      expect(applyEdit(text, edit)).toMatchObject({
        text: textOf(rows.toSpliced(first, last - first + 1)),
        taken: {
          firstLine: first + 1,
          lastLine: last + 1,
          firstText: rows[first].trim(),
          lastText: rows[last].trim(),
        },
      });
    }),
  );
});

test("a move or a copy gives the same lines in another order, unless it would regroup them", () => {
  const side = fc.constantFrom("before", "after");
  const field = fc.constantFrom("moveTo", "copyTo");
  fc.assert(
    fc.property(
      fc.oneof(spanCase, spanCaseOf(fc.constant(""), fc.constantFrom("", ";", " é😀"))),
      fc.nat(),
      side,
      field,
      (given, pick, side, field) => {
        const { rows, first, last, text, textOf } = given;
        const taken = rows.slice(first, last + 1);
        const rest = field === "copyTo" ? rows : rows.filter((row) => !taken.includes(row));
        fc.pre(rest.length > 0);
        const at = pick % rest.length;
        const expected = textOf(rest.toSpliced(side === "after" ? at + 1 : at, 0, ...taken));
        const edit = { oldText: rows[first], through: rows[last], [field]: { [side]: rest[at] } };
        const result = applyEdit(text, edit);
        const isFlat = rows.every((row) => /^<[^{}]*$/.test(row));
        if (!isFlat && /UNSAFE_REPLACEMENT|SPLIT_BLOCK/.test(result.error?.code)) return;
        // The lines take their destination's depth.
        const flat = (some) => some?.replace(/(?<=^\ufeff?|[\r\n])[ \t]+/g, "");
        if (result.ok) expect(flat(result.text)).toBe(flat(expected));
        else expect([result.error.code, expected]).toEqual(["NO_CHANGE", text]);
      },
    ),
  );
});

test("an end is taken only if it is the only one after the start", () => {
  const rows = fc.array(fc.constantFrom("end", "  end", "other"), { maxLength: 5 });
  fc.assert(
    fc.property(rows, rows, fc.constantFrom("through", "until"), (above, below, field) => {
      const text = `${[...above, "start", ...below].join("\n")}\n`;
      const result = applyEdit(text, { oldText: "start", [field]: "end", newText: "X" });
      const count = below.filter((row) => row !== "other").length;
      expect(result.error?.code).toBe(
        ["NOT_FOUND", undefined, "MULTIPLE_MATCHES"][Math.min(count, 2)],
      );
      for (const { line, uniqueEnd } of result.error?.matches ?? []) {
        if (uniqueEnd === undefined) continue;
        const { taken } = applyEdit(text, { oldText: "start", [field]: uniqueEnd, newText: "X" });
        expect(taken.lastLine).toBe(field === "until" ? line - 1 : line);
      }
    }),
  );
});

const STYLES = {
  "a.py": { heads: ["# note", "@mark"], open: (name) => `def ${name}():`, close: [] },
  "a.ts": { heads: ["// note", "@mark()"], open: (name) => `class ${name} {`, close: ["}"] },
  "a.yml": { heads: ["# note"], open: (name) => `${name}:`, close: [] },
};

const { tree } = fc.letrec((tie) => ({
  tree: fc.record({
    headCount: fc.nat(2),
    children: fc.oneof({ maxDepth: 3 }, fc.constant([]), fc.array(tie("tree"), { maxLength: 3 })),
  }),
}));

/** Writes nested blocks, and notes the rows of each. */
function render(trees, style, rows = [], blocks = [], indentation = "") {
  for (const { headCount, children } of trees) {
    const block = { opening: style.open(`n${blocks.length}_`), start: rows.length };
    blocks.push(block);
    const own = [...style.heads.slice(0, headCount), block.opening, "  value: 1"];
    rows.push(...own.map((row) => indentation + row));
    render(children, style, rows, blocks, `${indentation}  `);
    rows.push(...style.close.map((row) => indentation + row));
    block.end = rows.length;
    rows.push("");
  }
  if (rows.at(-1) === "") rows.pop();
  return { rows, blocks };
}

const blockCase = fc
  .tuple(fc.array(tree, { minLength: 1, maxLength: 3 }), fc.constantFrom(...Object.keys(STYLES)))
  .chain(([trees, path]) => {
    const { rows, blocks } = render(trees, STYLES[path]);
    return fc.record({
      rows: fc.constant(rows),
      path: fc.constant(path),
      ending,
      block: fc.constantFrom(...blocks),
    });
  });

test("a block goes whole, with its comments and decorators", () => {
  fc.assert(
    fc.property(blockCase, ({ rows, path, ending, block: { opening, start, end } }) => {
      const textOf = (some) => some.map((row) => row + ending).join("");
      const result = applyEdit(
        textOf(rows),
        { oldText: opening, block: true, newText: "" },
        { path },
      );
      // A blank row stands between siblings, and one goes with the block.
      const [hasBlankAbove, hasBlankBelow] = [rows[start - 1] === "", rows[end] === ""];
      const from = hasBlankAbove ? start - 1 : start;
      const isAtTop = start === 0 && hasBlankBelow;
      expect(result.text).toBe(textOf(rows.toSpliced(from, end - from + (isAtTop ? 1 : 0))));
    }),
  );
});

test("within changes all that is in its block, and nothing outside", () => {
  fc.assert(
    fc.property(blockCase, ({ rows, path, ending, block: { opening, start, end } }) => {
      const edit = { within: opening, oldText: "value: 1", newText: "value: 2", replaceAll: true };
      const expected = rows.map((row, index) =>
        index >= start && index < end ? row.replace("value: 1", "value: 2") : row,
      );
      expect(applyEdit(rows.join(ending), edit, { path }).text).toBe(expected.join(ending));
    }),
  );
});
