import { applyEdit, applyEdits, explain } from "spanedit";
import { describe, expect, test } from "vitest";

const codesFor = (text, oldText, newText) =>
  applyEdit(text, { oldText, newText }).error?.doubts ?? [];

describe("a new text", () => {
  test.each([
    ["EDIT_MARKER", "<<<<<<< SEARCH"],
    ["EDIT_MARKER", "<<<<<<< SEARCH>"],
    ["EDIT_MARKER", "<<<<<<< HEAD"],
    ["EDIT_MARKER", "*** Begin Patch"],
    ["EDIT_MARKER", "Call(x);\n======="],
    ["ELISION", "# other methods stay the same"],
    ["ELISION", "// (rest of the class unchanged)"],
    ["ELISION", "-- ... same as before"],
    ["ELISION", "; ... previous settings"],
    ["TRUNCATED", "<truncated 120 lines>"],
    ["TRUNCATED", "[output truncated…]"],
    ["EDIT_MARKER", "+++++++ REPLACE"],
    ["EDIT_MARKER", "------- SEARCH"],
    ["EDIT_MARKER", ">>>>>>> theirs"],
    ["EDIT_MARKER", "*** End Patch"],
    ["EDIT_MARKER", "run();\n======="],
    ["ELISION", "  // ... existing code ..."],
    ["ELISION", "# … rest of the function"],
    ["ELISION", "<!-- ... other content -->"],
    ["ELISION", "/* rest of the code remains unchanged */"],
    ["ELISION", "// existing code here"],
    ["ELISION", "// ...existing code..."],
    ["ELISION", "# rest of the code..."],
    ["ELISION", "f() /* ... (unchanged) */"],
    ["ELISION", "... the rest of the file"],
    ["EDIT_MARKER", "import os\n======="],
    ["TRUNCATED", "data = [1, 2, [truncated]"],
    ["TRUNCATED", "[... 40 lines truncated ...]"],
    ["TRUNCATED", "... (42 lines truncated)"],
    ["TRUNCATED", "(truncated 42 lines)"],
    ["TRUNCATED", "[...truncated...]"],
    ["TRUNCATED", "[…output truncated]"],
    ["TRUNCATED", "f('a') [truncated]"],
    ["ELISION", "// ... Rest of the file"],
    ["ELISION", "// Remaining function omitted"],
    ["ELISION", "// rest of the method unchanged"],
    ["EDIT_MARKER", "  >>>>>>> REPLACE  "],
    ["EDIT_MARKER", "see Title\n======="],
  ])("%s for %j", (code, added) => {
    expect(applyEdit("old\n", { oldText: "old", newText: `new\n${added}` }).error).toMatchObject({
      doubts: [code],
      message: expect.stringContaining(added.split("\n").at(-1).trim()),
    });
    expect(codesFor(`${added}\nold\n`, `${added}\nold`, `${added}\nnew`)).toEqual([]);
  });

  test.each([
    "Heading\n=======",
    "merge(...existing)",
    "// Loading...",
    "// Skip the rest of the line",
    "# existing users keep their plan",
    "const truncated = items[truncatedIndex];",
    "print('waiting for the remaining ...')",
    ">>> 1 + 1",
    "// existing sessions stay the same",
    "// the existing code here is slow, so cache it",
    "log('>>>>>>> REPLACE')",
    "<<<<<<<SEARCH_PATH",
    "-- SEARCH",
    "< SEARCH\n> REPLACE\n---",
    "*** End Patch notes",
    "7 Rules\n=======",
    'warn("[truncated]\\n")',
    "...existing,",
    "// ...otherwise use the previous value",
    'log(shown, "(12 rows truncated)")',
    "# Wait for the remaining jobs ...",
    "f(text + '... [truncated]')",
  ])("none for %j", (added) => {
    expect(codesFor("old\n", "old", added)).toEqual([]);
  });

  test.each([
    "// ...",
    "/* ... */",
    "{/* … */}",
    "# ... 其余不变 ...",
    "// (keep existing implementation)",
    "// ... and so on",
    "# rest of the loop",
    "// helpers omitted for brevity",
    "# [previous logic unchanged]",
    "...  # as it was",
  ])("ELISION for %j only in place of lines", (added) => {
    expect(codesFor("a\nb\nc\n", "a\nb\nc", `z\n${added}`)).toEqual(["ELISION"]);
    expect(codesFor("a\nb\n", "a\nb", `z\n${added}`)).toEqual([]);
  });

  test.each(["f() // ...", "// keep existing users, if any"])(
    "none for %j in place of lines",
    (added) => expect(codesFor("a\nb\n", "a\nb", added)).toEqual([]),
  );

  test.each([
    [["ALREADY_PRESENT"], "two\n", "one\ntwo\n"],
    [["ALREADY_PRESENT"], "two", "one\ntwo\n\n}"],
    [[], "two\n", "two\n\n"],
    [[], "one\n", "one\nt"],
    [[], "one\n", "zero\none\n"],
    [[], "two\n\n", "one\n"],
    [[], "two", "one\ntw"],
    [[], "wo", "two\n\n}\nx"],
    [[], "ne\n", "ne\ntw"],
  ])("%j for %j to %j", (codes, oldText, newText) => {
    expect(codesFor("one\ntwo\n\n}\n", oldText, newText)).toEqual(codes);
  });
});

test.each([
  ["LEAKED_TAG", "b\n</content>\n</invoke>"],
  ["LEAKED_TAG", 'b</parameter>\n<parameter name="replaceAll">true'],
  ["LEAKED_TAG", "b<|tool_call_end|>"],
  ["REPLACEMENT_CHARACTER", "b\ufffd"],
  ["CONTROL_CHARACTER", "b\b"],
  ["LINE_NUMBERS", "1\tb\n2\tc"],
  ["LINE_NUMBERS", "1\tb"],
  ["ESCAPED_TEXT", "a\\nb"],
  ["ELISION", "// ... existing code ..."],
])("%s refuses %j, unless it is allowed", (code, newText) => {
  const edit = { oldText: "a", newText };
  expect(applyEdit("a\n", edit).error).toMatchObject({ code, doubts: [code] });
  expect(explain("a\n", edit).refusal.code).toBe(code);
  expect(applyEdit("a\n", edit, { allow: ["EDIT_MARKER"] }).ok).toBe(false);
  expect(applyEdit("a\n", edit, { allow: [code] })).toMatchObject({
    text: `${newText}\n`,
    warnings: [],
  });
});

test.each([
  ["ESCAPED_TEXT", "x\\ny\\nz"],
  ["LEAKED_TAG", "x</new_str>"],
])("%s is seen above a line of context", (code, line) => {
  expect(codesFor("a\nb\nc\n", "a\nb\nc\n", `a\n${line}\nc\n`)).toEqual([code]);
});

test.each([
  ["a", "<content>b</content>"],
  ["a</content>", "b</content>"],
  ["a</parameter>", 'a</parameter>\n<parameter name="b">c</parameter>'],
  ["a\ufffd", "b\ufffd"],
  ["a", 'test("// ... existing code ...");'],
])("%j to %j raises no doubt", (oldText, newText) => {
  expect(applyEdit(oldText, { oldText, newText }).text).toBe(newText);
});

test.each([
  [
    "PARTIAL_LINE",
    "export const a = [\n1];\n",
    { oldText: "const a", through: "];", newText: "" },
    "export \n",
  ],
  [
    "SPLIT_BLOCK",
    "a\nif (b) {\n  c\n}\n",
    { oldText: "a", through: "if (b) {", newText: "" },
    "  c\n}\n",
  ],
  [
    "SPLIT_BLOCK",
    "def f():\n  a\n",
    { insertAfter: "def f():", newText: "b = 1" },
    "def f():\nb = 1\n  a\n",
  ],
  [
    "ELISION",
    "def f():\n  a\n",
    { oldText: "def f", block: true, newText: "def f():\n  # ... existing code" },
    "def f():\n  # ... existing code\n",
  ],
])("a span's %s can be insisted on", (code, text, edit, expected) => {
  expect(applyEdit(text, edit).error.doubts).toEqual([code]);
  expect(applyEdit(text, edit, { allow: [code] }).text).toBe(expected);
});

describe("an oldText without its indentation", () => {
  const PYTHON = "def f(x):\n    y = x\n    return y\n\nrun()\n";
  const SCRIPT = "function f() {\n\ta();\n}\n";

  test.each([
    [PYTHON, "y = x", "y = x\ny += 1", "y = x\n    y += 1"],
    [PYTHON, "y = x\n", "# Why.\ny = x\n", "# Why.\n    y = x\n"],
    [PYTHON, "y = x", "if x:\n    y = x", "if x:\n        y = x"],
    [PYTHON, "y = x", "y = x\n\nif y:\n    go()", "y = x\n\n    if y:\n        go()"],
    [PYTHON, "  y = x", "  y = x\n  y += 1", "  y = x\n    y += 1"],
    [PYTHON.replaceAll("\n", "\r\n"), "y = x", "y = x\ny += 1", "y = x\r\n    y += 1"],
    [SCRIPT, "a();", "a();\nb();", "a();\n\tb();"],
    [SCRIPT, "a();", "if (b) {\n\ta();\n}", "if (b) {\n\t\ta();\n\t}"],
    [
      "class A:\n    def f(self):\n        pass\n",
      "def f(self):",
      "@cache\ndef f(self):",
      "@cache\n    def f(self):",
    ],
    ["a:\n  b: 1\n  c: 2\n", "b: 1", "b: 1\nd: 3", "b: 1\n  d: 3"],
    ["a:\n  - b: 1\n    c: 2\n", "- b: 1", "- b: 1\n  d: 3", "- b: 1\n    d: 3"],
    ["a:\n  b:\n    c: 1\n    d: 2\n", "c: 1", "c:\n  e: 1", "c:\n      e: 1"],
    [
      "a:\n  - b: 1\n    run: c\n  - d: 2\n",
      "run: c",
      "run: |\n  c\n  e",
      "run: |\n      c\n      e",
    ],
    [
      "class A:\n    def f(self):\n        pass\n",
      "def f(self):",
      "@staticmethod\ndef f():",
      "@staticmethod\n    def f():",
    ],
  ])("in %j, %j to %j takes the block's depth", (text, oldText, newText, written) => {
    expect(applyEdit(text, { oldText, newText })).toMatchObject({
      text: text.replace(oldText, written),
      warnings: [{ code: "REPAIRED" }],
    });
  });

  test.each([
    [PYTHON, "y = x", "y = x\n    y += 1"],
    [PYTHON, "y = x", 'y = """\nx\n"""'],
    [PYTHON, "return y", "return y\n\n\ndef g():\n    pass"],
    [SCRIPT, "a();", "a();\n}\n\nfunction g() {"],
    [SCRIPT, "a();", "a();\n#endif"],
    ["/**\n * @typedef {{\n *   b\n */\n", "* @typedef {{", "* @typedef {{\n *   a"],
    [SCRIPT, "a();", "cat <<EOF\nhi\nEOF"],
    [SCRIPT, "a();", "<pre>a\nb</pre>"],
    ["a: b\n\tcc a\n", "cc a", "cc a\n\nc: d\n\tcc c"],
    ["- One\n  item.\n", "item.", "item.\n- Another\n  one."],
    ["run:\n  - a\n", "- a", "- a\nafter:\n  - b"],
    ["int f(int a,\n      int b) {\n  go();\n}\n", "int b) {", "int b) {\n  stop();"],
  ])("in %j, %j to %j stays as it was sent", (text, oldText, newText) => {
    expect(applyEdit(text, { oldText, newText })).toMatchObject({
      text: text.replace(oldText, newText),
      warnings: [],
    });
  });

  test.each([
    [PYTHON, "return y", "return y\nstop()"],
    [PYTHON, "y = x", "y = x\n\ndef g():\n    pass"],
    [PYTHON, "y = x", 'y = x\nz = """\na\n"""'],
    [PYTHON, "= x", "= x\ny += 1"],
    ["a:\n  b:\n    - c: 1\n    - d: 2\n", "- c: 1", "- c: 1\n  e:\n    - f: 3"],
    ["class A:\n    def f(self):\n        pass\n", "pass", "pass\n\ndef g(self):\n    pass"],
    ["class A:\n    def f(self):\n        a\n        b\n", "a\n", "a\n    c\n"],
    ["a:\n  - b: 1\n    c: 2\n", "b: 1", "b: 1\nif: d()"],
    [SCRIPT, "a();", 'echo "a\nb"'],
    [PYTHON, "y = x\n    return y", "a()\ny = x\n    return y"],
    [SCRIPT, "a();", "if (b) {\n    a();\n}"],
    ["a:\n  b: 1\n", "b: 1", "b:\n  c: 1"],
  ])("in %j, %j to %j is not guessed at", (text, oldText, newText) => {
    expect(codesFor(text, oldText, newText)).toEqual(["PARTIAL_INDENT"]);
    expect(applyEdit(text, { oldText, newText }, { allow: ["PARTIAL_INDENT"] }).text).toBe(
      text.replace(oldText, newText),
    );
  });

  test("a line above a closing one may belong on either side of it", () => {
    const text = "<body>\n  <ul>\n    <li>A</li>\n  </ul>\n</body>\n";
    expect(applyEdit(text, { insertBefore: "</ul>", newText: "<li>B</li>" }).error.code).toBe(
      "PARTIAL_INDENT",
    );
  });

  test("a deleted line takes its indentation along", () => {
    expect(applyEdit(PYTHON, { oldText: "return y\n", newText: "" }).text).toBe(
      PYTHON.replace("    return y\n", ""),
    );
  });

  test("each place of a replaceAll gets its own depth", () => {
    const text = "if (a) {\n  go();\n  if (b) {\n    go();\n  }\n}\n".repeat(15);
    const edit = { oldText: "go();", newText: "go();\nlog();", replaceAll: true };
    expect(applyEdit(text, edit).text).toBe(text.replace(/( +)go\(\);/g, "$&\n$1log();"));
  });

  test("a batch judges each edit as it would be judged alone", () => {
    const numbers = [...Array(200).keys()];
    const body = (number) => `${"    pass\n".repeat(number % 30)}    a${number}();\n`;
    const text = numbers.map((number) => `f${number}() {\n${body(number)}}\n`).join("");
    const edits = numbers.map((number) => ({
      oldText: `a${number}();`,
      newText: `a${number}();\nb();`,
    }));
    expect(applyEdits(text, edits).text).toBe(text.replace(/a\d+\(\);/g, "$&\n    b();"));
  });
});

test("a batch names every faulty edit, and goes on from a doubted one", () => {
  const { error } = applyEdits("a\nb\n", [
    { oldText: "a", newText: "c\n>>>>>>> REPLACE\n\0" },
    { oldText: "c", newText: "d" },
    { oldText: "z", newText: "y" },
    { oldText: "y", newText: "x" },
    { oldText: "b" },
  ]);
  expect(error).toMatchObject({
    index: 0,
    doubts: ["EDIT_MARKER", "CONTROL_CHARACTER"],
    others: [
      { index: 2, code: "NOT_FOUND" },
      { index: 4, code: "INVALID_INPUT" },
    ],
  });
});

test.each([
  [{ replace_all: true }, {}, "Did you mean replaceAll?"],
  [{ wihtin: "a" }, {}, "Did you mean within?"],
  [{ allow: ["ELISION"] }, {}, "has no effect here"],
  [{}, { alow: [] }, "Did you mean allow?"],
  [{}, { allow: ["NOT_FOUND"] }, 'allow has "NOT_FOUND"'],
])("the fields %j and the options %j are refused", (fields, options, reason) => {
  expect(
    applyEdit("a", { oldText: "a", newText: "b", ...fields }, options).error.message,
  ).toContain(reason);
});

test.each([
  [
    "const legacy\u200bCheckout = 1;\n",
    "legacyCheckout",
    "Line 1 has the invisible character U+200B",
  ],
  ["a\r\nSil\u00adben\r\nb\r\n", "a\nSilben", "Line 2 has the invisible character U+00AD"],
  ["total\n", "to\u2060tal", "oldText has the invisible character U+2060"],
])("a miss in %j names the character that cannot be seen", (text, oldText, remark) => {
  expect(applyEdit(text, { oldText, newText: "x" }).error.message).toContain(remark);
});
