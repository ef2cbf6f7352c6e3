import {
  applyEdit,
  applyEdits,
  createEditor,
  createMemoryFileSystem,
  explain,
  strictStack,
  tolerantStack,
} from "spanedit";
import { parsers } from "spanedit/syntax";
import { describe, expect, test, vi } from "vitest";

const lines = (...rows) => `${rows.join("\n")}\n`;

const PYTHON = lines(
  "import os",
  "",
  "class A:",
  "    # Runs it.",
  "    @cached",
  "    def run(self):",
  "        x = 1",
  "        return x",
  "",
  "    def stop(self):",
  "        x = 1",
  "",
  "class B:",
  "    def run(self):",
  "        x = 1",
);
const SCRIPT = lines(
  "function a() {",
  "  if (x) {",
  "    one();",
  "  }",
  "}",
  "function b() {",
  "  two();",
  "}",
);

async function parsed(path) {
  await parsers.load(path);
  return { path, structure: parsers };
}

function applied(text, edit, options) {
  const result = applyEdit(text, edit, options);
  expect(result.error).toBeUndefined();
  return result.text;
}

function refused(text, edit, options) {
  const result = applyEdit(text, edit, options);
  expect(result.text).toBeUndefined();
  return result.error;
}

function remarksOn(text, edit) {
  const { error, warnings } = applyEdit(text, edit);
  return error?.doubts ?? warnings.map(({ code }) => code);
}

describe("through and until", () => {
  test.each([
    ["a\nb\nc\nd\n", { oldText: "b", through: "c", newText: "X" }, "a\nX\nd\n"],
    ["a\nb\nc\nd\n", { oldText: "b", through: "c", newText: "" }, "a\nd\n"],
    ["a\nb\nc\nd\n", { oldText: "b\n", through: "c\n", newText: "X\n" }, "a\nX\nd\n"],
    ["a\nb\nc", { oldText: "b", through: "c", newText: "" }, "a"],
    ["a\nb\nc", { oldText: "b", through: "c\n", newText: "X\n" }, "a\nX"],
    ["\ufeffa\nb\nc\n", { oldText: "a", through: "b", newText: "" }, "\ufeffc\n"],
    [
      "a\r\nb\r\nc\r\nd\r\n",
      { oldText: "b", through: "c", newText: "X\nY" },
      "a\r\nX\r\nY\r\nd\r\n",
    ],
    ["a\rb\rc\rd\r", { oldText: "b", through: "c", newText: "X\nY" }, "a\rX\rY\rd\r"],
    ["  a \n  b \n  c\n", { oldText: "a", through: "b", newText: "" }, "  c\n"],
    ["f(a, b, c);\n", { oldText: "a,", through: "b, ", newText: "" }, "f(c);\n"],
    ["a\n  b\n    c\n", { oldText: "b", until: "c", newText: "" }, "a\n    c\n"],
    ["a\n  b\n    c\n", { oldText: "b", until: "c", newText: "X" }, "a\n  X\n    c\n"],
    ["a\n  b\n    c\n", { oldText: "b", until: "c", newText: "X\n" }, "a\n  X\n    c\n"],
    ["a\n  b\n    c\n", { oldText: "b", until: "c", newText: "X\n\n" }, "a\n  X\n\n    c\n"],
    ["a\n  b\n    c\n", { oldText: "b", until: "c", newText: "X\n    " }, "a\n  X\n    c\n"],
    [
      "  f(a),\n  b,\n",
      { oldText: "f(a),", through: "b,", newText: "g(a),\n  c," },
      "  g(a),\n  c,\n",
    ],
    ["  a:\n  b\n", { oldText: "a:", through: "b", newText: "c:\n  d" }, "  c:\n  d\n"],
    ["  a:\n    b\n", { oldText: "a:", through: "b", newText: "c:\n  d" }, "  c:\n    d\n"],
    ["f(a, b, c);\n", { oldText: "a,", until: "c)", newText: "z, " }, "f(z, c);\n"],
    ["end\nstart\nmid\nend\n", { oldText: "start", through: "end", newText: "X" }, "end\nX\n"],
    ["a\nb\nc\n", { oldText: "a", through: "b", newText: "$& \\1" }, "$& \\1\nc\n"],
  ])("%j with %j", (text, edit, expected) => {
    expect(applied(text, edit)).toBe(expected);
  });

  test("the result says which lines were taken", () => {
    const { taken } = applyEdit(SCRIPT, {
      oldText: "function a",
      until: "function b",
      newText: "",
    });
    expect(taken).toEqual({
      firstLine: 1,
      lastLine: 5,
      firstText: "function a() {",
      lastText: "}",
    });
  });

  test("several ends are refused, and each that leaves whole blocks is offered", () => {
    const edit = { oldText: "function a", through: "}", newText: "" };
    const error = refused(SCRIPT, edit);
    expect(error).toMatchObject({ code: "MULTIPLE_MATCHES", field: "through", count: 3 });
    expect(error.matches.map(({ line }) => line)).toEqual([4, 5, 8]);
    expect(error.matches[0].uniqueEnd).toBeUndefined();
    for (const { line, uniqueEnd } of error.matches.slice(1)) {
      expect(error.message).toContain(JSON.stringify(uniqueEnd));
      expect(applyEdit(SCRIPT, { ...edit, through: uniqueEnd }).taken.lastLine).toBe(line);
    }
  });

  test("an end above the start is not found, and the message says where it is", () => {
    expect(refused(SCRIPT, { oldText: "two()", through: "one()", newText: "" })).toMatchObject({
      code: "NOT_FOUND",
      field: "through",
      message: expect.stringContaining("line 3, but that is not after oldText"),
    });
  });

  test("a missing end is explained by its own name", () => {
    const { message } = refused(SCRIPT, { oldText: "one()", until: "function c() {", newText: "" });
    expect(message).toMatch(/^until was not found/);
    expect(message).not.toMatch(/oldText|newText/);
  });

  test("after a misspelt start, an exact end does not beat a nearer one that is misspelt alike", () => {
    const text = lines("say(“a”)", "end(“z”)", "keep()", 'end("z")');
    const error = refused(text, { oldText: 'say("a")', through: 'end("z")', newText: "" });
    expect(error.matches.map(({ line }) => line)).toEqual([2, 4]);
  });

  test("newText moves with anchors that stand at another depth", () => {
    const edit = { oldText: "if (x) {", through: "  one();\n}", newText: "if (y) {\n  uno();\n}" };
    expect(applyEdit(SCRIPT, edit)).toMatchObject({
      strategy: "indent",
      text: SCRIPT.replace("x", "y").replace("one", "uno"),
    });
  });

  test("newText is refused if it may hold the line numbers that an anchor had", () => {
    const edit = {
      oldText: "1\tfunction a() {\n2\t  if (x) {",
      until: "function b",
      newText: "1\tgo();",
    };
    const result = applyEdit(SCRIPT, edit, { stack: tolerantStack });
    expect(result.error?.code).toBe("UNSAFE_REPLACEMENT");
  });

  test("an end that oldText itself ends with is one of the ends", () => {
    const text = "def f():\n    pass\ndef g():\n    pass\n";
    const edit = { oldText: "def f():\n    pass", through: "pass", newText: "" };
    expect(refused(text, edit).matches.map(({ line }) => line)).toEqual([2, 4]);
  });

  test.each([
    [
      "def a(): pass\n@login\ndef b(): pass\n",
      { oldText: "def a", until: "def b" },
      "@login\ndef b(): pass\n",
    ],
    ["@x\ndef a():\n    go()\nb\n", { oldText: "def a", through: "go()" }, "b\n"],
    ['@x\ndef a():\n  s = """\nx"""\n', { oldText: "def a", through: 'x"""' }, ""],
    [
      "a();\nexport function b() {}\n",
      { oldText: "a()", until: "function b" },
      "export function b() {}\n",
    ],
    ["# A\n### B\n", { oldText: "# A", until: "## B" }, "### B\n"],
  ])("in %j, %j leaves each line and decorator with its owner", (text, edit, expected) => {
    expect(applied(text, { newText: "", ...edit })).toBe(expected);
  });

  test.each([
    ["export const a = [\n1];\n", { oldText: "const a", through: "];" }, "cut a line"],
    ["a b\nb2\n  c\n", { oldText: " b\n", until: "c" }, "cut a line"],
    ["a\nreturn 10\n", { oldText: "a", through: "return 1" }, "cut a word"],
    [SCRIPT, { oldText: "function a", through: "function b() {" }, "cut a block from its body"],
  ])("in %j, %j is refused", (text, edit, reason) => {
    expect(refused(text, { newText: "", ...edit })).toMatchObject({
      code: reason.includes("block") ? "SPLIT_BLOCK" : "PARTIAL_LINE",
      message: expect.stringContaining(reason),
    });
  });

  test("a newText that leaves its later lines at the margin is doubted", () => {
    const edit = { oldText: "b", through: "c", newText: "x\ny" };
    expect(remarksOn("if a:\n  b\n  c\n", edit)).toEqual(["PARTIAL_INDENT"]);
  });

  test("a nearer end that differs only in spaces at a line's end is one of the ends", () => {
    const text = "def a():\n  x()  \n  return\ndef b():\n  x()\n  return\n";
    const edit = { oldText: "def a", through: "  x()\n  return", newText: "" };
    const { matches } = refused(text, edit);
    const lastLineBy = ({ uniqueEnd }) =>
      applyEdit(text, { ...edit, through: uniqueEnd }).taken.lastLine;
    expect(matches.map(({ line }) => line)).toEqual([2, 5]);
    expect(lastLineBy(matches[1])).toBe(6);
  });

  test("a span that stays as it is, is no change", () => {
    expect(refused("a\nb\n", { oldText: "a", through: "b", newText: "a\nb" }).code).toBe(
      "NO_CHANGE",
    );
  });
});

describe("block", () => {
  const run = { oldText: "def run", within: "class A", block: true };
  const body = "def run(self):\n        x = 1\n        return x";

  test("a deletion takes the comments and decorators", () => {
    expect(applied(PYTHON, { ...run, newText: "" })).toBe(
      PYTHON.replace(`    # Runs it.\n    @cached\n    ${body}\n\n`, ""),
    );
  });

  test.each([
    "def go(self):\n        pass",
    "    def go(self):\n        pass\n",
    "def go(self):\n    pass\n",
  ])("a replacement keeps them, at whatever depth it is written: %j", (newText) => {
    expect(applied(PYTHON, { ...run, newText })).toBe(
      PYTHON.replace(body, "def go(self):\n        pass"),
    );
  });

  test("a replacement's own decorators take the place of the old", () => {
    expect(applied(PYTHON, { ...run, newText: "    @cached(1)\n    def go(self): pass" })).toBe(
      PYTHON.replace(`@cached\n    ${body}`, "@cached(1)\n    def go(self): pass"),
    );
  });

  test("a new comment never costs a decorator in silence", () => {
    const edit = { ...run, newText: "    # Goes.\n    def go(self): pass" };
    expect(refused(PYTHON, edit).code).toBe("UNSAFE_REPLACEMENT");
  });

  test("the strict stack moves no text to another depth", () => {
    const edit = { ...run, newText: "def go(self):\n    pass" };
    expect(refused(PYTHON, edit, { stack: strictStack }).code).toBe("UNSAFE_REPLACEMENT");
  });

  test.each([
    ["a.ts", "/** Doc. */\n@Injectable({\n  a: 1,\n})\nclass A {\n  s = '}';\n}\n", "class A"],
    ["a.ts", "test('x', () => {\n  go(/[}]/, `}`);\n});\n", "test('x'"],
    ["a.ts", "function f(\n  a,\n): {\n  b: 1;\n} {\n  go();\n}\n", "function f"],
    [
      "a.py",
      'def f(\n    a,\n):\n    """Doc.\n\n    More.\n    """\n    go()\n    # Done.\n',
      "def f",
    ],
    ["a.ts", "type A = Exclude<\n  B,\n  { c: 1 }\n>[0]\n", "type A"],
    ["a.ts", "type A =\n  B extends C ? D :\n  E;\n", "type A"],
    [undefined, "/// It's f.\n#[test]\nfn f() {\n    go();\n}\n", "fn f"],
    ["a.go", "// F goes.\nfunc F() {\n\tswitch x {\n\tcase 1:\n\t}\n}\n", "func F"],
    ["a.rs", "#[test]\nfn f<'a, T>()\nwhere\n    T: X,\n{\n    go('}');\n}\n", "fn f"],
    ["a.rs", "trait A:\n    B\n    + C\n{\n    fn f();\n}\n", "trait A"],
    ["A.java", "@Override\nvoid f()\n    throws X\n{\n    go();\n}\n", "void f"],
    ["a.rb", "def f\n  a.map { go }\n  b\nrescue\n  a.map { go }\nend\n", "def f"],
    ["a.rb", "case f(x)\nwhen 1\n  go\nend\n", "case f"],
    ["a.sh", "while read x; do\n  go $x;\ndone < file\n", "while read"],
    ["a.lua", "function f()\n  return {}\nend\n", "function f"],
    ["a.tsx", "<Foo\n  a={1}\n  b={2}\n/>\n", "<Foo"],
    ["a.tsx", "<Foo\n  a={1}\n>\n  {b}\n</Foo>\n", "<Foo"],
    ["a.ts", "it('works', () => {\n  go();\n});\n", "'works'"],
    ["a.md", "## A\n<!--\n## Old\n-->\n", "## A"],
    ["a.yml", "# Jobs.\njobs:\n- a: it's\n- b\n", "jobs:"],
    ["a.md", "## A\n\n```sh\n# no heading\n```\n\n### Inner\n\n", "## A"],
  ])("in %s it takes all of %j", async (path, block, oldText) => {
    const after = path === "a.md" ? "## Next\n" : "next;\n";
    const edit = { oldText, block: true, newText: "" };
    const [text, expected] = [`first;\n\n${block}${after}`, `first;\n\n${after}`];
    expect(applied(text, edit, path && (await parsed(path)))).toBe(expected);
    expect(applyEdit(text, edit, { path }).text ?? expected).toBe(expected);
  });

  test.each([
    ["a.py", "def f():\n    go()\n", "#def g():\n    #go()\n", "def f"],
    ["a.tsx", "<h1>Title</h1>\n", "{children}\n", "<h1>"],
    ["a.rb", "def f\nend\n", "", "def f", "# frozen_string_literal: true\n"],
    ["a.js", "function f() {}\n", "", "function f", "#!/bin/node\n// Copyright 2020\n"],
  ])("in %s it takes %j and no more", async (path, block, below, oldText, above = "") => {
    const edit = { oldText, block: true, newText: "" };
    expect(applied(above + block + below, edit, await parsed(path))).toBe(above + below);
    expect(applyEdit(above + block + below, edit, { path }).text ?? above + below).toBe(
      above + below,
    );
  });

  test.each([
    ["a.json", '{"a": {"x": 1}, "b": 2}\n', '"a"'],
    ["a.json", '{\n  "a": 1, "b": 2,\n  "c": 3\n}\n', '"a"'],
    ["a.js", "a(); b();\n", "a()"],
    ["a.rb", "class A\n  def f\n  end\nprivate\n  def g\n  end\nend\n", "class A"],
    [undefined, "   int f() {\n        go();\n    }\n    int g() {\n    }\n}\n", "int f"],
    ["a.js", "const r = list.map((x) => {\n  go();\n});\n", "(x) => {"],
    ["a.yml", "- env:\n    A: 1\n  run: y\n", "env:"],
    ["a.css", "h1,\nh2 {\n  top: 0;\n}\n", "h2"],
    ["a.css", "h1,\nh2 {\n  top: 0;\n}\n", "h1"],
  ])("in %s, %j has other code that %j may not mean", (path, text, oldText) => {
    expect(refused(text, { oldText, block: true, newText: "" }, { path }).code).toMatch(
      /UNCLEAR_BLOCK|NOT_FOUND/,
    );
  });

  test.each([
    ["a.ts", "export async function f() {}\n", "function f", "function f() { go(); }"],
    ["a.py", "@a\n@b\ndef f(): pass\n", "def f", "@b\ndef f(): go()"],
    ["a.ts", "/** Doc. */\nfunction f() {}\n", "function f", "// Note.\nfunction f() { go(); }"],

    ["a.js", "class A {\n  f() {}\n}\n", "f()", "f() {\n  return `\nx`;\n}"],
  ])("in %s, replacing %j loses nothing unseen", (path, text, oldText, newText) => {
    expect(refused(text, { oldText, block: true, newText }, { path }).code).toBe(
      "UNSAFE_REPLACEMENT",
    );
  });

  test.each([
    ["a.js", "class A {\n  f() {}\n}\n", "f() {}", "f() {\n    return `\nx`;\n  }"],
    ["a.go", "func f() {\n\tswitch {}\n}\n", "switch {}", "switch {\n\tcase b:\n\t\tgo()\n\t}"],
    ["a.cc", "class A {\n  void f() {}\n};\n", "void f() {}", "void f() {\n#if X\n#endif\n  }"],
  ])("in %s, a newText at the file's depth is not moved", (path, text, oldText, newText) => {
    expect(applied(text, { oldText, block: true, newText }, { path })).toBe(
      text.replace(oldText, newText),
    );
  });

  test("an offered through comes with the start that it needs", () => {
    const text = '@route\ndef f():\n    return """\nx\n"""\n';
    const { message } = refused(
      text,
      { oldText: "def f", block: true, newText: "" },
      { path: "a.py" },
    );
    expect(message).toContain("send that as oldText: «@route»");
  });

  test("a string at the margin is refused, with a through that works", () => {
    const text = lines(
      "def f():",
      '    s = """',
      "text",
      '"""',
      "    return s",
      "",
      "def g(): pass",
    );
    const error = refused(text, { oldText: "def f", block: true, newText: "" });
    expect(error).toMatchObject({ code: "UNCLEAR_BLOCK", through: "    return s" });
    expect(applied(text, { oldText: "def f", through: error.through, newText: "" })).toBe(
      "\ndef g(): pass\n",
    );
  });

  test.each([
    ["function f() {\n  go();\n", "function f"],
    ["function f() {\n}\nfunction g() {\n}\n", "function f() {\n}\nfunction g"],
    ["function f() {\n  go();\n} function g() {\n}\n", "function f"],
    ["export default\nfunction f() {}\n", "export default"],
    ["- one\ngoes on\n", "- one"],
    ["for a in b;\ndo\n  go\ndone\n", "for a"],
    ["outer:\n  for (;;) {\n  }\n  go();\n", "outer:"],
    ["function f() {\n  kill $$\n}\nfunction g() {\n  kill $$\n}\n", "function f"],
    ["class A implements B,\nC {\n  go() {}\n}\n", "class A"],
    ["const a = {\n  b: 1,\n}\n.valueOf();\n", "const a"],
  ])("in doubt it is refused: %j", (text, oldText) => {
    const edit = { oldText, block: true, newText: "" };
    expect(refused(text, edit, { path: "a.js" }).code).toBe("UNCLEAR_BLOCK");
  });

  test.each([
    ["function fetchAll() {\n  go();\n}\n", "function fetch"],
    ["function f() {\n  go();\n}\n", "}"],
    ["// function f() {\nfunction g() {\n}\n", "function f"],
  ])("in %j, %j names no block", (text, oldText) => {
    expect(refused(text, { oldText, block: true, newText: "" }).code).toBe("NOT_FOUND");
  });

  test.each([
    ["if (a) {\n  b();\n} else {\n  c();\n}\n", "if (a)", ""],
    ["  /// Doc.\nfunction f() {}\n", "function f", ""],
    ["val a = b\ndo {\n} while (c)\n", "val a", "do {\n} while (c)\n"],
    ["// Is it f's?\n  function f() {}\n", "function f", "// Is it f's?\n"],
  ])("with no parser, %j without %j is %j", (text, oldText, expected) => {
    expect(applied(text, { oldText, block: true, newText: "" })).toBe(expected);
  });
});

describe("within, line and wholeWord", () => {
  const edit = { oldText: "x = 1", newText: "x = 2" };
  const lineOf = (text) => text.split("\n").findIndex((line) => line.includes("x = 2")) + 1;

  test.each([
    [{ within: "class B" }, 15],
    [{ within: ["class A", "def run"] }, 7],
    [{ within: "def stop" }, 11],
    [{ line: 11 }, 11],
    [{ within: "class A", line: 7 }, 7],
  ])("%j picks line %i", (fields, line) => {
    expect(lineOf(applied(PYTHON, { ...edit, ...fields }))).toBe(line);
  });

  test.each([
    [{ within: "def run" }, "MULTIPLE_MATCHES", "within matches 2 places"],
    [{ within: "class A" }, "MULTIPLE_MATCHES", "set line to its number"],
    [{ within: "class C" }, "NOT_FOUND", "within was not found"],
    [{ within: "def st" }, "NOT_FOUND", "a part of a longer word"],
    [{ within: "import os" }, "NOT_FOUND", "outside the block that within names (lines 1-1)"],
    [{ line: 8 }, "NOT_FOUND", "lines 7, 11, 15, but that is not line 8"],
    [{ within: "def stop", through: "class B" }, "NOT_FOUND", "outside the block"],
  ])("%j is refused", (fields, code, message) => {
    expect(refused(PYTHON, { ...edit, ...fields }, { path: "a.py" })).toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
  });

  test("a loose match inside the block beats an exact one outside", () => {
    const text = lines("def a():", '    say("x")', "def b():", "    say(“x”)");
    expect(applied(text, { oldText: 'say("x")', newText: "pass", within: "def b" })).toBe(
      text.replace("say(“x”)", "pass"),
    );
  });

  test("after earlier edits, a line counts as it was read or as it is, if that is one place", () => {
    const edits = (line) => [
      { oldText: "top", newText: "top\nnew" },
      { oldText: "x", newText: "y", line },
    ];
    expect(applyEdits("top\nx\n\nx\n", edits(4)).text).toBe("top\nnew\nx\n\ny\n");
    expect(applyEdits("top\nx\n\nx\n", edits(5)).text).toBe("top\nnew\nx\n\ny\n");
    expect(applyEdits("top\nx\nx\n", edits(3)).error.code).toBe("MULTIPLE_MATCHES");
  });

  test("a whole word touches no letter, digit or underscore of any script", () => {
    const rename = { oldText: "id", newText: "key", wholeWord: true, replaceAll: true };
    expect(applied("id idé 名id id_ id2 𝒳id id\u0301 (id).id", rename)).toBe(
      "key idé 名id id_ id2 𝒳id id\u0301 (key).key",
    );
  });

  test("an edge that is punctuation may touch a word", () => {
    const rename = { oldText: "f(", newText: "g(", wholeWord: true, replaceAll: true };
    expect(applied("f()\nf(x)\nif(x)\n", rename)).toBe("g()\ng(x)\nif(x)\n");
  });
});

describe("insertBefore and insertAfter", () => {
  test.each([
    ["a\nb c\n", { insertBefore: "c", newText: "X" }, "a\nX\nb c\n"],
    ["a b\nc\n", { insertAfter: "a", newText: "X\n" }, "a b\nX\nc\n"],
    ["a\nb\n", { insertAfter: "a\n", newText: "\n" }, "a\n\nb\n"],
    ["a\r\nb", { insertAfter: "b", newText: "X\nY\n" }, "a\r\nb\r\nX\r\nY"],
    ["\ufeffa\n", { insertBefore: "a", newText: "X" }, "\ufeffX\na\n"],
    ["a\nb\nc\n", { insertAfter: "a\nb", newText: "X" }, "a\nb\nX\nc\n"],
  ])("%j with %j", (text, edit, expected) => {
    expect(applied(text, edit)).toBe(expected);
  });

  test.each([
    "    def go(self):\n        pass\n",
    "def go(self):\n    pass",
    "def go(self):\n        pass",
  ])("beside a block, %j goes above its head or below its body", (newText) => {
    const method = "    def go(self):\n        pass\n";
    const edit = { within: "class A", block: true, newText };
    expect(applied(PYTHON, { ...edit, insertBefore: "def run" })).toBe(
      PYTHON.replace("    # Runs", `${method}\n    # Runs`),
    );
    expect(applied(PYTHON, { ...edit, insertAfter: "def run" })).toBe(
      PYTHON.replace("return x\n", `return x\n\n${method}`),
    );
  });

  test.each([
    [{ insertAfter: "def stop" }, "\nclass B"],
    [{ insertBefore: "def run", line: 6 }, "    # Runs"],
  ])("%j puts a method beside the whole block", (edit, below) => {
    const newText = "    def go(self): pass\n";
    expect(applied(PYTHON, { ...edit, newText })).toBe(PYTHON.replace(below, newText + below));
  });

  test.each([
    [{ insertAfter: "def stop", newText: "        go()" }, []],
    [{ insertBefore: "def run", line: 6, newText: "    @traced\n" }, []],
    [{ insertAfter: "return x", newText: "go()" }, ["REPAIRED"]],
    [{ insertAfter: "class B:", newText: "    def run(self):" }, ["ALREADY_PRESENT"]],
  ])("%j gives %j", (edit, codes) => {
    expect(remarksOn(PYTHON, edit)).toEqual(codes);
  });
});

describe("moveTo and copyTo", () => {
  test.each([
    ["a\nb\nc\n", { oldText: "a", moveTo: { after: "c" } }, "b\nc\na\n"],
    ["a\nb\nc", { oldText: "a", moveTo: { after: "c" } }, "b\nc\na"],
    ["a\nb\nc", { oldText: "b", through: "c", moveTo: { before: "a" } }, "b\nc\na"],
    ["a\r\n\tb \nc\r\n", { oldText: "b", moveTo: { after: "c" } }, "a\r\nc\r\nb \r\n"],
    ["a\rb\rc\r", { oldText: "a", through: "b", moveTo: { after: "c" } }, "c\ra\rb\r"],
    ["a\nb\n", { oldText: "a", copyTo: { after: "a" } }, "a\na\nb\n"],
    ["x\nx y\nz\n", { oldText: "x y", through: "z", moveTo: { before: "x" } }, "x y\nz\nx\n"],
  ])("%j with %j", (text, edit, expected) => {
    expect(applied(text, edit)).toBe(expected);
  });

  test("a block goes beside the whole block that it is put after", () => {
    const edit = { oldText: "function a", block: true, moveTo: { after: "function b" } };
    const [a, b] = SCRIPT.split(/(?=function b)/);
    expect(applied(SCRIPT, edit)).toBe(b + a);
  });

  test("the blank lines that oldText starts with go with its block", () => {
    const text = "def a(): pass\n\n\ndef b(): pass\n\n\ndef c(): pass\n";
    const edit = { oldText: "\n\ndef b", block: true };
    expect(applied(text, { ...edit, newText: "" })).toBe("def a(): pass\n\n\ndef c(): pass\n");
    expect(applied(text, { ...edit, moveTo: { after: "def c" } })).toBe(
      "def a(): pass\n\n\ndef c(): pass\n\n\ndef b(): pass\n",
    );
  });

  test("a section goes below the first line of a higher heading, and beside one of its level", async () => {
    const options = await parsed("a.md");
    const text = "# T\n## A\na\n## B\nb\n## C\nc\n";
    const move = (after) =>
      applied(text, { oldText: "## C", block: true, moveTo: { after } }, options);
    expect(move("# T")).toBe("# T\n## C\nc\n## A\na\n## B\nb\n");
    expect(move("## A")).toBe("# T\n## A\na\n## C\nc\n## B\nb\n");
  });

  test.each([
    [{ oldText: "function a", block: true, moveTo: { after: "one()" } }, "NOT_FOUND"],
    [{ oldText: "function a", block: true, moveTo: { before: "function b" } }, "NO_CHANGE"],
    [{ oldText: "function a", moveTo: { after: "two();" } }, "UNSAFE_REPLACEMENT"],
    [{ oldText: "one();", moveTo: { after: "}" } }, "MULTIPLE_MATCHES"],
    [{ oldText: "one();", moveTo: {} }, "INVALID_INPUT"],
    [{ oldText: "one();", moveTo: { path: "b", after: "two" } }, "INVALID_INPUT"],
  ])("%j is refused", (edit, code) => {
    expect(refused(SCRIPT, edit).code).toBe(code);
  });
});

test.each([
  [{ oldText: "a", through: "b", until: "c", newText: "" }, "until"],
  [{ oldText: "a", through: "b", replaceAll: true, newText: "" }, "replaceAll"],
  [{ oldText: "a", through: " ", newText: "" }, "through"],
  [{ oldText: "a", block: true }, "newText"],
  [{ block: true, newText: "" }, "oldText"],
  [{ oldText: "a", insertAfter: "b", newText: "x" }, "insertAfter"],
  [{ insertAfter: "b", newText: "" }, "newText"],
  [{ oldText: "a", newText: "x", copyTo: { after: "b" } }, "copyTo"],
  [{ oldText: "a", moveTo: { before: "b", after: "c" } }, "moveTo"],
  [{ oldText: "a", moveTo: { below: "b" } }, "moveTo.below"],
  [{ oldText: "a", newText: "x", within: ["b", 3] }, "within"],
  [{ oldText: "a", newText: "x", line: 0 }, "line"],
])("%j is refused for its field %s", (edit, field) => {
  expect(refused("a\nb\nc\n", edit)).toMatchObject({ code: "INVALID_INPUT", field });
});

test("explain shows every anchor", () => {
  const edit = { within: "class A", oldText: "x = 1\nreturn x", until: "def stop", newText: "" };
  const { anchors, strategies, taken } = explain(PYTHON, edit);
  const accepted = ({ decision }) => decision === "accepted";
  expect(anchors.map((one) => [one.field, one.strategies.find(accepted).strategy])).toEqual([
    ["within", "exact"],
    ["oldText", "indent"],
    ["until", "exact"],
  ]);
  expect(strategies).toEqual(anchors[1].strategies);
  expect(taken).toMatchObject({ firstLine: 7, lastLine: 9 });
});

describe("a structure of your own", () => {
  const text = "BEGIN a\nx\nEND\nBEGIN b\nx\nEND\n";
  const outlineOf = (source) => {
    const blocks = [...source.matchAll(/BEGIN (\w+)\n.*?END/dgs)].map(
      ({ indices: [whole, name] }) => ({
        start: whole[0],
        end: whole[1],
        name: { start: name[0], end: name[1] },
        bodyStart: name[1],
      }),
    );
    return {
      blocksAt: (offset) => blocks.filter(({ start, end }) => start <= offset && offset < end),
    };
  };
  const structure = { read: outlineOf };

  test.each([
    [{ oldText: "BEGIN a", block: true, newText: "" }, "BEGIN b\nx\nEND\n"],
    [{ within: "BEGIN b", oldText: "x", newText: "y" }, "BEGIN a\nx\nEND\nBEGIN b\ny\nEND\n"],
    [
      { oldText: "BEGIN a", block: true, moveTo: { after: "BEGIN b" } },
      "BEGIN b\nx\nEND\nBEGIN a\nx\nEND\n",
    ],
  ])("answers for %j", async (edit, expected) => {
    expect(applied(text, edit, { structure })).toBe(expected);

    const fs = createMemoryFileSystem({ "a.x": text });
    const editor = createEditor({
      root: "/",
      fs,
      structure: { read: async (source) => outlineOf(source) },
    });
    expect((await editor.edit({ path: "a.x", ...edit })).error).toBeUndefined();
    expect(fs.files.get("/a.x")).toBe(expected);
  });

  test("is not asked about a plain edit", () => {
    const read = vi.fn();
    applied(text, { oldText: "BEGIN a", newText: "BEGIN c" }, { structure: { read } });
    expect(read).not.toHaveBeenCalled();
  });

  const deletion = { oldText: "BEGIN a", block: true, newText: "" };
  test.each([
    [{ read: async () => undefined }, "INVALID_INPUT"],
    [{}, "INVALID_INPUT"],
    [
      {
        read: () => {
          throw new Error("Out of order.");
        },
      },
      "STRATEGY_ERROR",
    ],
    [{ read: () => ({ blocksAt: () => [{ start: 0, end: 999 }] }) }, "STRATEGY_ERROR"],
    [{ read: outlineOf, findBreak: () => "It needs a." }, "UNSAFE_REPLACEMENT"],
  ])("%o leads to %s", (faulty, code) => {
    expect(refused(text, deletion, { structure: faulty }).code).toBe(code);
  });
});
