import { applyEdit } from "spanedit";
import { parsers } from "spanedit/syntax";
import { describe, expect, test } from "vitest";

async function resultOf(path, text, edit, options) {
  await parsers.load(path);
  return applyEdit(text, edit, { path, structure: parsers, ...options });
}

/** Each row is tried as it is written, with CRLF, with a byte order mark, and with no final line break. */
function gives(rows) {
  const variants = [
    (text) => text,
    (text) => text.replaceAll("\n", "\r\n"),
    (text) => `\ufeff${text}`,
    (text) => text.replace(/\n$/, ""),
  ];
  test.each(rows)("%s: in %s", async (_, path, text, edit, want) => {
    for (const variant of variants) {
      const result = await resultOf(path, variant(text), edit);
      expect(result.error?.message ?? result.text).toBe(variant(want));
    }
  });
}

const remove = (oldText, more) => ({ oldText, block: true, newText: "", ...more });
const move = (oldText, moveTo, more) => ({ oldText, block: true, moveTo, ...more });
const after = (insertAfter, newText) => ({ insertAfter, block: true, newText });
const before = (insertBefore, newText) => ({ insertBefore, block: true, newText });
const append = (within, newText) => ({ append: true, within, newText });

const def = (name, depth = "") => `${depth}def ${name}():\n${depth}    pass\n`;
const [A, B, C] = ["a", "b", "c"].map((name) => def(name));
const method = (name) => def(name, "    ").replace("()", "(self)");
const CLASS = `class K:\n${method("a")}\n${method("b")}`;

describe("blank lines", () => {
  gives([
    ["the first goes", "a.py", `${A}\n\n${B}`, remove("def a"), B],
    ["the last goes", "a.py", `${A}\n\n${B}`, remove("def b"), A],
    ["a first method goes", "a.py", CLASS, remove("def a"), `class K:\n${method("b")}`],
    [
      "a last method goes",
      "a.py",
      `${CLASS}\n\n${C}`,
      remove("def b"),
      `class K:\n${method("a")}\n\n${C}`,
    ],
    ["the end of a group goes", "a.js", "a();\nb();\n\nc();\n", remove("b()"), "a();\n\nc();\n"],
    [
      "a section goes",
      "a.md",
      "# T\n\n## A\n\na\n\n## B\n\nb\n",
      remove("## B"),
      "# T\n\n## A\n\na\n",
    ],
    [
      "a table goes",
      "a.toml",
      "[a]\nx = 1\n\n[b]\ny = 2\n\n[c]\nz = 3\n",
      remove("[b]"),
      "[a]\nx = 1\n\n[c]\nz = 3\n",
    ],
    [
      "a table's last key goes",
      "a.toml",
      "[a]\nx = 1\ny = 2\n\n[b]\nz = 3\n",
      remove("y ="),
      "[a]\nx = 1\n\n[b]\nz = 3\n",
    ],
    ["a list's item goes", "a.md", "- a\n- b\n  - c\n- d\n", remove("- b"), "- a\n- d\n"],
    [
      "through is literal",
      "a.py",
      `${A}\n${B}`,
      { oldText: "def a", through: "pass", within: "def a", newText: "" },
      `\n${B}`,
    ],
    ["one comes between", "a.py", `${A}\n\n${C}`, after("def a", B), `${A}\n\n${B}\n\n${C}`],
    ["one comes first", "a.py", `${B}\n\n${C}`, before("def b", A), `${A}\n\n${B}\n\n${C}`],
    [
      "sent ones are not doubled",
      "a.py",
      `${A}\n\n${C}`,
      after("def a", `\n\n${B}\n\n`),
      `${A}\n\n${B}\n\n${C}`,
    ],
    [
      "a decorator stays close",
      "a.py",
      `${A}\n\n${B}`,
      before("def b", "@mark"),
      `${A}\n\n@mark\n${B}`,
    ],
    ["no neighbours", "a.py", A, after("def a", B), A + B],
    ["no neighbours, but sent ones", "a.py", A, after("def a", `\n${B}`), `${A}\n${B}`],
    [
      "an import joins its group",
      "a.py",
      `import a\n\n\n${B}`,
      after("import a", "import z"),
      `import a\nimport z\n\n\n${B}`,
    ],
    [
      "a function among lines",
      "a.py",
      `x = 1\ny = 2\n\n\n${B}`,
      after("x = 1", A),
      `x = 1\n\n\n${A}\n\ny = 2\n\n\n${B}`,
    ],
    [
      "a copy",
      "a.py",
      `${A}\n\n${B}`,
      { oldText: "def a", block: true, copyTo: { after: "def b" } },
      `${A}\n\n${B}\n\n${A}`,
    ],
    [
      "a section moves to the end",
      "a.md",
      "## A\n\na\n\n## B\n\nb\n",
      move("## A", { after: "## B" }),
      "## B\n\nb\n\n## A\n\na\n",
    ],
    [
      "a table's row comes",
      "a.md",
      "| k |\n|---|\n| x |\n\nText\n",
      after("| x", "| y |"),
      "| k |\n|---|\n| x |\n| y |\n\nText\n",
    ],
  ]);
});

describe("commas", () => {
  const json = (...keys) => `{\n${keys.map((key) => `  "${key}": 1`).join(",\n")}\n}\n`;
  const list = (items, end = "") =>
    `x = [\n${items.map((item) => `    ${item}`).join(",\n")}${end}\n]\n`;
  gives([
    ["the last key goes", "a.json", json("a", "b"), remove('"b"'), json("a")],
    [
      "the last two go",
      "a.json",
      json("a", "b", "c"),
      remove('"b"', { through: '"c"' }),
      json("a"),
    ],
    ["a key comes last", "a.json", json("a"), after('"a"', '"b": 1,'), json("a", "b")],
    [
      "a key comes with the comma before it",
      "a.json",
      json("a"),
      after('"a"', ',\n  "b": 1'),
      json("a", "b"),
    ],
    ["a key comes first", "a.json", json("b"), before('"b"', '"a": 1'), json("a", "b")],
    [
      "a key is replaced",
      "a.json",
      json("a", "b"),
      { oldText: '"a"', block: true, newText: '"c": 1' },
      json("c", "b"),
    ],
    [
      "the first moves to the end",
      "a.json",
      json("a", "b"),
      move('"a"', { after: '"b"' }),
      json("b", "a"),
    ],
    [
      "an empty object is opened",
      "a.json",
      '{\n  "d": {}\n}\n',
      append('"d"', '"a": 1,'),
      '{\n  "d": {\n    "a": 1\n  }\n}\n',
    ],
    ["a final comma stays", "a.py", list(["a", "b"], ","), remove("b"), list(["a"], ",")],
    ["a final comma is copied", "a.py", list(["a"], ","), append("x", "b"), list(["a", "b"], ",")],
    [
      "a line moves without block",
      "a.py",
      list(['"a"', '"b"']),
      { oldText: '"b"', moveTo: { before: '"a"' } },
      list(['"b"', '"a"']),
    ],
    [
      "before a comment",
      "a.py",
      "x = [\n    a  # one\n]\n",
      append("x", "b  # two"),
      "x = [\n    a,  # one\n    b  # two\n]\n",
    ],
    ["a tuple stays one", "a.py", "x = (\n    a,\n    b\n)\n", remove("a,"), "x = (\n    b,\n)\n"],
    ["an argument goes", "a.js", "f(\n  1,\n  2\n);\n", remove("2"), "f(\n  1\n);\n"],
    [
      "an enum keeps its semicolon",
      "A.java",
      "enum A {\n  X,\n  Y;\n  int n;\n}\n",
      remove("Y"),
      "enum A {\n  X;\n  int n;\n}\n",
    ],
    [
      "a method joins an object",
      "a.js",
      "x = {\n  a() {\n    b();\n  }\n};\n",
      after("a()", "c() {}"),
      "x = {\n  a() {\n    b();\n  },\n  c() {}\n};\n",
    ],
  ]);

  test("need no parser", () => {
    const edit = after('"b"', '"c": 1');
    expect(applyEdit(json("a", "b"), edit).text).toBe(json("a", "b", "c"));
    expect(applyEdit(json("a", "b"), remove('"b"')).text).toBe(json("a"));
  });
});

describe("depth", () => {
  const text = 'def f():\n    """Doc\n\n    more\n    """\n    return """\n  kept\n"""\n';
  const deeper =
    '    def f():\n        """Doc\n\n        more\n        """\n        return """\n  kept\n"""\n';
  gives([
    [
      "a string stays, and a docstring moves",
      "a.py",
      `${text}\n\n${CLASS}`,
      move("def f", { within: "class K" }),
      `${CLASS}\n${deeper}`,
    ],
    ["a typed string stays", "a.py", CLASS, append("class K", text), `${CLASS}\n${deeper}`],
    [
      "a last method leaves its class",
      "a.py",
      `${CLASS}\n\n${C}`,
      move("def b", { before: "def c" }),
      `class K:\n${method("a")}\n\n${B.replace("()", "(self)")}\n\n${C}`,
    ],
    [
      "above a closer",
      "a.js",
      "a();\nif (x) {\n  b();\n}\n",
      { oldText: "a();", moveTo: { before: "}" } },
      "if (x) {\n  b();\n  a();\n}\n",
    ],
    [
      "below a header",
      "a.py",
      "a()\nif x:\n    b()\n",
      { oldText: "a()", moveTo: { after: "if x:" } },
      "if x:\n    a()\n    b()\n",
    ],
    [
      "below a function's last line",
      "a.py",
      `${A}\n\ndef b():\n    return 1\n`,
      move("def a", { after: "return 1" }),
      `def b():\n    return 1\n\n\n${A}`,
    ],
    [
      "typed at the margin",
      "a.py",
      CLASS,
      after("def b", "def c(self):\n    pass"),
      `${CLASS}\n${method("c")}`,
    ],
    [
      "typed with spaces, for tabs",
      "a.go",
      "package a\n\nfunc a() {\n\tb()\n}\n",
      after("b()", "if x {\n    c()\n}"),
      "package a\n\nfunc a() {\n\tb()\n\tif x {\n\t\tc()\n\t}\n}\n",
    ],
    [
      "a wrapped line",
      "a.js",
      "function f() {\n  a();\n}\n",
      after("a()", "x = y\n  ? 1\n  : 2;"),
      "function f() {\n  a();\n  x = y\n    ? 1\n    : 2;\n}\n",
    ],
    [
      "a block scalar moves along",
      "a.yml",
      "a:\n  run: |\n    x\n  k: 1\nb: 2\n",
      move("run:", { after: "b: 2" }),
      "a:\n  k: 1\nb: 2\nrun: |\n  x\n",
    ],
  ]);

  test("a function at the margin after a last method may be meant for either", async () => {
    const edit = after("def b", C);
    expect((await resultOf("a.py", CLASS, edit)).error.code).toBe("PARTIAL_INDENT");
    expect((await resultOf("a.py", CLASS, edit, { allow: ["PARTIAL_INDENT"] })).text).toContain(
      `\n${C}`,
    );
  });
});

describe("wrap, unwrap and indent", () => {
  const guard = { before: "if (x) {", after: "} else {\n    z();\n}" };
  gives([
    [
      "in the file's unit",
      "a.js",
      "function f() {\n\ta();\n}\n",
      { oldText: "a();", wrap: guard },
      "function f() {\n\tif (x) {\n\t\ta();\n\t} else {\n\t\tz();\n\t}\n}\n",
    ],
    [
      "a template stays",
      "a.js",
      "a(`\n x\n`);\n",
      { oldText: "a(`", block: true, wrap: { before: "{", after: "}" } },
      "{\n  a(`\n x\n`);\n}\n",
    ],
    [
      "a directive stays",
      "a.c",
      "void f() {\n  a();\n#if X\n  b();\n#endif\n  c();\n}\n",
      { oldText: "a();", through: "c();", wrap: { before: "{", after: "}" } },
      "void f() {\n  {\n    a();\n#if X\n    b();\n#endif\n    c();\n  }\n}\n",
    ],
    [
      "a wrapper with the file's depth",
      "a.py",
      "def f():\n    a()\n",
      { oldText: "a()", wrap: { before: "    try:", after: "    finally:\n        b()" } },
      "def f():\n    try:\n        a()\n    finally:\n        b()\n",
    ],
    [
      "a key",
      "a.json",
      '{\n  "a": 1,\n  "b": 2\n}\n',
      { oldText: '"a"', block: true, wrap: { before: '"n": {', after: "}" } },
      '{\n  "n": {\n    "a": 1\n  },\n  "b": 2\n}\n',
    ],
    [
      "a key's body",
      "a.json",
      '{\n  "n": {\n    "a": 1\n  },\n  "b": 2\n}\n',
      { oldText: '"n"', unwrap: true },
      '{\n  "a": 1,\n  "b": 2\n}\n',
    ],
    [
      "Markdown gets no depth",
      "a.md",
      "a\nb\n",
      { oldText: "b", wrap: { before: "```", after: "```" } },
      "a\n```\nb\n```\n",
    ],
    [
      "a whole body",
      "a.py",
      "def f():\n    a()\n    b()\n",
      { oldText: "def f", block: true, inside: true, wrap: { before: "with x:" } },
      "def f():\n    with x:\n        a()\n        b()\n",
    ],
    [
      "the comment above stays",
      "a.rb",
      "# Why.\nif x\n  a\nend\n",
      { oldText: "if x", unwrap: true },
      "# Why.\na\n",
    ],
    [
      "an element",
      "a.html",
      "<div>\n  <p>\n    a\n  </p>\n  <pre>\n  b\n  </pre>\n</div>\n",
      { oldText: "<div>", unwrap: true },
      "<p>\n  a\n</p>\n<pre>\n  b\n  </pre>\n",
    ],
    [
      "another header",
      "a.py",
      "if x:\n    a()\n",
      { oldText: "if x", unwrap: true, wrap: { before: "with y:" } },
      "with y:\n    a()\n",
    ],
    [
      "outwards",
      "a.py",
      "if x:\n    a()\n    b()\n",
      { oldText: "b()", indent: -1 },
      "if x:\n    a()\nb()\n",
    ],
    [
      "a function is extracted",
      "a.js",
      "function f() {\n  a();\n  b();\n}\n\nfunction h() {\n  c();\n}\n",
      {
        oldText: "a();",
        through: "b();",
        wrap: { before: "function g() {", after: "  return 1;\n}" },
        moveTo: { after: "function f", block: true },
        newText: "g();",
      },
      "function f() {\n  g();\n}\n\nfunction g() {\n  a();\n  b();\n  return 1;\n}\n\nfunction h() {\n  c();\n}\n",
    ],
  ]);

  test("unwrap names each clause that it drops", async () => {
    const text = "try {\n  a();\n} catch (e) {\n  b();\n} finally {\n  c();\n}\n";
    const { text: after, warnings } = await resultOf("a.js", text, {
      oldText: "try",
      unwrap: true,
    });
    expect(after).toBe("a();\n");
    expect(warnings).toMatchObject([
      { code: "DROPPED", message: expect.stringMatching(/catch \(e\).*finally/) },
    ]);
  });
});

describe("inside, append and keepComments", () => {
  const inside = (oldText, newText) => ({ oldText, block: true, inside: true, newText });
  gives([
    [
      "a body",
      "a.ts",
      "function f(\n  a,\n) {\n  b();\n}\n",
      inside("function f", "if (a) {\n  c();\n}"),
      "function f(\n  a,\n) {\n  if (a) {\n    c();\n  }\n}\n",
    ],
    [
      "an empty body",
      "a.go",
      "package a\n\nfunc f() {\n}\n",
      inside("func f", "g()"),
      "package a\n\nfunc f() {\n\tg()\n}\n",
    ],
    [
      "only the first body",
      "a.py",
      "if x:\n    a()\nelse:\n    b()\n",
      inside("if x", "c()"),
      "if x:\n    c()\nelse:\n    b()\n",
    ],
    ["a section's text", "a.md", "## A\n\na\n\n## B\n", inside("## A", "b"), "## A\n\nb\n\n## B\n"],
    [
      "between two ends that touch",
      "a.txt",
      "  <<\n  >>\n",
      { oldText: "<<", through: ">>", inside: true, newText: "x" },
      "  <<\n  x\n  >>\n",
    ],
    [
      "the top of a body",
      "a.js",
      "function f() {\n  b();\n}\n",
      { ...before("function f", "a();"), inside: true },
      "function f() {\n  a();\n  b();\n}\n",
    ],
    [
      "a method",
      "a.py",
      `${CLASS}\n\n${C}`,
      append("class K", "def c(self):\n    pass"),
      `${CLASS}\n${method("c")}\n\n${C}`,
    ],
    ["a function", "a.py", `${A}\n\n${B}`, append(undefined, C), `${A}\n\n${B}\n\n${C}`],
    ["a plain line", "a.txt", "a\n\nb\n", append(undefined, "c"), "a\n\nb\nc\n"],
    [
      "a key of YAML",
      "a.yml",
      "a:\n  b: 1\nc:\nd: 2\n",
      append("c:", "e: 3"),
      "a:\n  b: 1\nc:\n  e: 3\nd: 2\n",
    ],
    ["an item of YAML", "a.yml", "a:\n- b\nc: 1\n", append("a:", "- d"), "a:\n- b\n- d\nc: 1\n"],
    [
      "a key of TOML",
      "a.toml",
      "[a]\nx = 1\n\n[b]\ny = 2\n",
      append("[a]", "z = 3"),
      "[a]\nx = 1\nz = 3\n\n[b]\ny = 2\n",
    ],
    [
      "a list's item",
      "a.md",
      "## A\n\n- a\n\n## B\n",
      append("## A", "- b"),
      "## A\n\n- a\n- b\n\n## B\n",
    ],
    ["a paragraph", "a.md", "## A\n\n## B\n", append("## A", "Text."), "## A\n\nText.\n\n## B\n"],
    [
      "comments stay, and decorators go",
      "a.py",
      `# Keep.\n@mark\n${A}${B}`,
      remove("def a", { keepComments: true }),
      `# Keep.\n${B}`,
    ],
  ]);
});

test.each([
  [{ oldText: "a()", wrap: { before: "if x:" }, newText: "b" }, "newText", "wrap"],
  [{ oldText: "a()", wrap: { after: "x" } }, "wrap.before", "string"],
  [{ oldText: "a()", indent: 1, wrap: { before: "if x:" } }, "indent", "wrap"],
  [{ oldText: "a()", indent: 1, moveTo: { after: "b" } }, "indent", "moveTo"],
  [{ oldText: "a()", indent: 0.5 }, "indent", "whole number"],
  [{ oldText: "a()", inside: true, newText: "b" }, "inside", "block"],
  [{ oldText: "a()", unwrap: true, through: "b" }, "unwrap", "through"],
  [{ oldText: "a()", keepComments: true, newText: "" }, "keepComments", "block"],
  [{ oldText: "a()", append: true, newText: "b" }, "append", "within"],
  [{ oldText: "a()", moveTo: {} }, "moveTo.before", "place"],
  [{ renameTo: "b.py" }, "renameTo", "editor"],
])("%j is refused by name", (edit, field, other) => {
  expect(applyEdit("a()\n", edit).error).toMatchObject({
    code: "INVALID_INPUT",
    field,
    message: expect.stringContaining(other),
  });
});

test.each([
  [{ oldText: "b()", wrap: { before: "try:" } }, "would break the file"],
  [{ oldText: "def f", block: true, indent: -1 }, "not deep enough"],
  [{ oldText: "a()", through: "b()", wrap: { before: "if y:" } }, "starts inside a block"],
  [{ oldText: "b()", unwrap: true }, "no body"],
  [
    { oldText: "def f", block: true, inside: true, newText: "def f():\n    c()" },
    "would repeat it",
  ],
  [{ oldText: "a()", block: true, through: "b()", newText: "" }, "do not end in the same block"],
  [{ oldText: "def f", block: true, moveTo: { within: "if x" } }, "among the lines that move"],
  [append("def f", "b()"), "there twice"],
])("%j is refused: %s", async (edit, reason) => {
  const text = "def f():\n    if x:\n        a()\n    b()\n";
  expect((await resultOf("a.py", text, edit)).error?.message).toContain(reason);
});
