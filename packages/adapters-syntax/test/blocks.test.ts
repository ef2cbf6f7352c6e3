import { applyEdit, applyEdits } from "spanedit";
import { parsers } from "spanedit/syntax";
import { describe, expect, test } from "vitest";

async function outcome(path, text, ...edits) {
  await parsers.load(path);
  const result = applyEdits(text, edits, { path, structure: parsers });
  return result.text ?? `${result.error.code}: ${result.error.message}`;
}

const deletion = (oldText) => ({ oldText, block: true, newText: "" });

const ELIXIR = "def a do\n  1\nend\n\n@impl true\ndef b do\n  2\nend\n";
const SWITCH = "switch (x) {\n  case 1:\n  case 2:\n    a();\n}\n";

/** Each text marks, between « and », the lines that its anchor names. */
const BLOCKS = [
  [
    "a.ts",
    "m(a: any)",
    "class A {\n«  /** Doc. */\n  m(a: string): void;\n  @D()\n  m(a: any) {\n  }\n»  n() {}\n}\n",
  ],
  ["a.ts", "m(a: B)", "interface I {\n  m(a: A): A;\n«  m(a: B): B;\n»}\n"],
  [
    "a.ts",
    "function f",
    "«function f(a: A): A;\nfunction f(a: B): B;\nfunction f(a) {\n}\n»g();\n",
  ],
  [
    "a.c",
    "for (int i",
    "void f() {\n«#pragma omp parallel for\n  for (int i;;) {\n  }\n»  for (;;) {}\n}\n",
  ],
  ["a.scss", "@if $a", "«@if $a {\n  x: 1;\n}\n@else {\n  x: 2;\n}\n».b { y: 1; }\n"],
  ["a.ts", "foo", "«export const foo = async (a) => {\n  go(`\n};\n`);\n};\n»foo(1);\n"],
  ["a.ts", "try", "a();\n«try {\n  b();\n}\ncatch {\n}\nfinally {\n}\n»c();\n"],
  [
    "a.tsx",
    "<Row",
    "const a = (\n  <p>\n«    <Row a={1}>\n      it's\n    </Row>\n»    {b}\n  </p>\n);\n",
  ],
  [
    "a.js",
    "function get",
    "// function get\nfunction get$() {}\n«function get() {\n  return /[}]/;\n}\n»",
  ],
  [
    "a.py",
    "def get",
    'def get_all(): pass\n«@a(\n  1,\n)\ndef get():\n    """\nx\n"""\n»y = "def get"\n',
  ],
  ["a.py", "def f(a):", "import t\n«@overload\ndef f(a: int): ...\ndef f(a):\n    pass\n»x = 1\n"],
  [
    "a.go",
    "Start",
    "package a\n«// Start goes.\nfunc (s *Server) Start() {\nagain:\n\trun()\n}\n»func Start2() {}\n",
  ],
  ["a.rs", "impl A", "«#[cfg(test)]\nimpl A for B {\n    fn f<'a>() {}\n}\n»struct B;\n"],
  [
    "A.java",
    "toString",
    "class A {\n«  @Override\n  public String toString() {\n    return x;\n  }\n»  int y;\n}\n",
  ],
  ["a.c", "foo(", "«static int\nfoo(void)\n{\n#if A\n  return 1;\n#endif\n}\n»int y;\n"],
  ["a.cpp", "class A", "«template <class T>\nclass A {\npublic:\n  int a;\n};\n»int y;\n"],
  [
    "a.cs",
    "void F",
    "class A\n{\n«    [Test]\n    public void F()\n    {\n    }\n»    int y;\n}\n",
  ],
  ["a.kt", "fun a", "«@Test\nfun a() =\n    b()\n        .c()\n»private val x = 1\n"],
  [
    "a.kt",
    "return when",
    'fun f(): A {\n  a()\n«  @Suppress("B")\n  return when (b) {\n    else -> c\n  }\n»}\n',
  ],
  ["a.rb", "def ok", "def ok?\n  1\nend\n«def ok\n  <<~A\nend\n  A\nrescue\n  2\nend\n»"],
  ["a.php", "foreach ($a", "<?php\n«foreach ($a as $b):\necho $b;\nendforeach;\n»echo 1;\n"],
  ["a.lua", "if a", "«if a then\nb()\nelseif c then\nd()\nend\n»e()\n"],
  ["a.sh", "if true", "«if true\nthen\ncat <<A\nfi\nA\nelse\nb\nfi\n»c\n"],
  ["a.css", ".btn", ".btn:hover {\n  a: b;\n}\n«.btn {\n  a: c;\n}\n»"],
  ["a.html", '<div id="a">', '«<div id="a">\n<div>x</div>\n</div>\n»<div id="b">\n</div>\n'],
  [
    "a.vue",
    "function f",
    "<template>\n<a/>\n</template>\n<script setup>\n«function f() {\n}\n»const a = 1\n</script>\n",
  ],
  ["a.json", '"a"', '{\n«  "a": {\n    "x": "}"\n  },\n»  "b": 2\n}\n'],
  ["a.yml", "- name: A", "s:\n«- name: A\n  run: |\n    - name: B\n»- name: C\n"],
  ["a.toml", "[a]", "«[a]\nx = [\n[1],\n]\n»[b]\ny = 1\n"],
  ["a.md", "## A", "# T\n«## A\n```\n## no\n```\n### Inner\n\n»B\n--\n"],
];

describe.each(["\n", "\r\n"])("with the line ending %j", (ending) => {
  test.each(BLOCKS)("in %s, %j names its whole block and no more", async (path, anchor, marked) => {
    const saved = marked.replaceAll("\n", ending);
    const [text, expected] = [saved.replace(/[«»]/g, ""), saved.replace(/«.*»/s, "")];
    expect(await outcome(path, text, deletion(anchor))).toBe(expected);
    expect(await outcome(path, `\ufeff${text}`, deletion(anchor))).toBe(`\ufeff${expected}`);
  });
});

test.each(BLOCKS)(
  "in %s, the fallback takes the same for %j, or refuses",
  (path, anchor, marked) => {
    const [text, expected] = [marked.replace(/[«»]/g, ""), marked.replace(/«.*»/s, "")];
    const result = applyEdit(text, deletion(anchor), { path });
    expect(result.text ?? expected).toBe(expected);
  },
);

test.each([
  ["a.go", "package a\nfunc (s *Server) Start() {\n}\n", "Server"],
  ["A.java", "class A {\n  public User find() {\n  }\n}\n", "User"],
  ["a.py", 'x = "def f"\n# def f\n', "def f"],
  ["a.ts", "if (isReady(a)) {\n  go();\n}\n", "isReady"],
  ["a.rb", "def name=(v)\n  1\nend\n", "def name"],
  ["a.ex", "def valid?(id) do\n  id\nend\n", "def valid"],
  ["a.cpp", "void Foo::bar() {\n  a();\n}\n", "void Foo"],
  ["a.toml", "[tool.ruff]\nx = 1\n", "[tool"],
  ["a.scss", ".btn .icon {\n  x: 1;\n}\n", ".btn"],
  ["a.pl", "=pod\n\nsub old {\n  1;\n}\n\n=cut\n", "sub old"],
  ["a.md", "## Install it\n\ntext\n", "## Install"],
])("in %s, %j has no block that %j names", async (path, text, anchor) => {
  expect(await outcome(path, text, deletion(anchor))).toMatch(/^NOT_FOUND/);
});

test.each([
  ["a.py", "def f():\n    return 1\n", "def f", "return 2", "a body alone"],
  ["a.py", "def f():\n    return 1\n", "def f", "def g():", "only a header"],
  ["a.js", "function f() {\n  a();\n}\n", "function f", "b();\nc();", "a body alone"],
  ["a.js", "function f() {\n  a();\n}\n", "function f", "function g() {", "only a header"],
  ["a.py", "def f(a):\n    return 1\n", "def f", "def f(\n    a,\n    b,\n):", "only a header"],
  ["a.py", "def f(a):\n    return 1\n", "def f", "def f(a, b):  # noqa", "only a header"],
  ["a.rs", "fn f() {\n    a();\n}\n", "fn f", "pub fn f()", "only a header"],
  [
    "a.sql",
    "CREATE TABLE a (\n  id int\n);\n",
    "CREATE TABLE a",
    "CREATE TABLE b",
    "only a header",
  ],
  ["Makefile", "build: a\n\tcc a\n", "build:", "build: a b", "only a header"],
  ["a.py", "if a:\n    b()\nelse:\n    c()\n", "if a", "if a:\n    d()", "this clause too"],
  [
    "a.py",
    "@c\ndef f():\n    pass\n",
    "def f",
    "def g():\n    pass\ndef f():\n    g()",
    "would get this line: «@c»",
  ],
  ["a.md", "## A\n\ntext\n", "## A", "new text", "a body alone"],
  ["a.md", "## A\n\ntext\n", "## A", "## Z", "only a header"],
  ["a.yml", "db:\n  image: p\n", "db:", "image: q\nport: 1", "a body alone"],
  ["a.toml", "[a]\nx = 1\n", "[a]", "[c]", "only a header"],
])("in %s, %j does not lose half of %j to %j", async (path, text, oldText, newText, reason) => {
  expect(await outcome(path, text, { oldText, block: true, newText })).toContain(reason);
});

test.each([
  [
    "a.ts",
    "class A {\n  @D()\n  m() {}\n}\n",
    { insertAfter: "@D()", newText: "  z() {}" },
    "a block and its head",
  ],
  ["a.ts", "if (a)\n  x();\n", { insertBefore: "x()", newText: "  y();" }, "header and its body"],
  [
    "a.py",
    "if a:\n    x()\nelse:\n    y()\n",
    { insertBefore: "else:", newText: "z()" },
    "its next clause",
  ],
  ["a.ex", ELIXIR, { oldText: "def a", until: "def b", newText: "" }, "what may be its head"],
  ["a.ex", ELIXIR, { oldText: "def b", through: "  2\nend", newText: "" }, "what may be its head"],
  ["a.jl", '"Doc."\nfunction f(x)\n    x\nend\n', deletion("function f"), "may belong to it"],
  ["a.pl", "sub a {\n  s/\\}//;\n}\n", deletion("sub a"), "may belong to it"],
  ["a.ts", SWITCH, deletion("case 2"), "shares its body"],
  ["a.ts", SWITCH, { insertBefore: "case 2", newText: "  case 3:\n    b();" }, "two labels"],
  [
    "a.js",
    "const s = `\na\n`;\nb();\n",
    { oldText: "a\n", through: "b();", newText: "" },
    "cut a string",
  ],
])("in %s, %j is not cut by %j", async (path, text, edit, reason) => {
  expect(await outcome(path, text, edit)).toContain(reason);
});

test.each([
  ["a.js", "el($el, el$, el);\n", "el", "x($el, el$, x);\n"],
  ["a.js", 'n = "a\\n" + n;\n', "n", 'x = "a\\n" + x;\n'],
  ["a.css", ".btn, .btn-big {}\n", "btn", ".x, .btn-big {}\n"],
  ["a.html", '<p class="n-a"><script>n-1</script>\n', "n", '<p class="n-a"><script>x-1</script>\n'],
  ["a.rb", "ok = ok?(ok)\n", "ok", "x = ok?(x)\n"],
  ["a.tsx", "<a data-id={id} />\n", "id", "<a data-id={x} />\n"],
  ["a.py", "f = g(f'{f} %f')\n", "f", "x = g(f'{x} %f')\n"],
  ["a.hs", "f (\\n -> n + n')\n", "n", "f (\\x -> x + n')\n"],
  ["a.sh", "n=1\necho $n $ny\n", "n", "x=1\necho $x $ny\n"],
])("in %s, wholeWord knows the names of %j", async (path, text, oldText, expected) => {
  const edit = { oldText, newText: "x", wholeWord: true, replaceAll: true };
  expect(await outcome(path, text, edit)).toBe(expected);
});

describe("a composed edit that would break the file", () => {
  const SOLE_METHOD = "class A:\n    def f(self):\n        pass\n";

  test.each([
    ["a.py", SOLE_METHOD, deletion("def f")],
    ["a.yml", "a: &x\n  b: 1\nc: *x\n", deletion("a:")],
    ["a.js", "a();\ntry {\n  b();\n}\ncatch {\n}\nc();\n", deletion("catch")],
    ["a.js", "class A {\n  #f() {}\n  g() {\n    this.#f();\n  }\n}\n", deletion("#f() {")],
    ["a.js", "class A {}\nb();\n", { oldText: "class A", block: true, copyTo: { after: "b();" } }],
  ])("is refused in %s: %j", async (path, text, edit) => {
    expect(await outcome(path, text, edit)).toMatch(/^UNSAFE_REPLACEMENT: .*would break the file/);
  });

  test("lands if a later edit mends it", async () => {
    const mending = { insertAfter: "class A:", newText: "    pass" };
    expect(await outcome("a.py", SOLE_METHOD, deletion("def f"), mending)).toBe(
      "class A:\n    pass\n",
    );
  });

  test("is not blamed for a fault that was there", async () => {
    const text = "def f():\n    pass\n\ndef g():\n    pass\n\nx = (\n";
    expect(await outcome("a.py", text, deletion("def f"))).toBe(text.slice(text.indexOf("def g")));
  });
});

test("the last member of a JSON object takes the comma before it", async () => {
  expect(await outcome("a.json", '{\n  "a": 1,\n  "b": 2\n}\n', deletion('"b"'))).toBe(
    '{\n  "a": 1\n}\n',
  );
});

test("a batch, which parses only what has changed, gives what single edits give", async () => {
  const names = Array.from({ length: 12 }, (_, index) => `f${index}`);
  const text = names
    .map((name) => `/** é😀 */\r\nfunction ${name}() {\r\n  go();\r\n}\r\n`)
    .join("");
  const edits = [
    deletion("function f3"),
    { oldText: "function f9", block: true, moveTo: { before: "function f1" } },
    { within: "function f4", oldText: "go();", newText: "if (a) {\n    go();\n  }" },
    { within: "function f4", ...deletion("if (a)") },
    deletion("function f9"),
  ];
  const expected = text
    .replace(/\/\*\* é😀 \*\/\r\nfunction f[39]\(.*?\}\r\n/gs, "")
    .replace("f4() {\r\n  go();", "f4() {");
  let oneByOne = text;
  for (const edit of edits) oneByOne = await outcome("a.ts", oneByOne, edit);
  expect([oneByOne, await outcome("a.ts", text, ...edits)]).toEqual([expected, expected]);
});

test.each([
  ["a.py", "def f():\n    return 1\n", "def f", "def f(): return 2"],
  ["a.py", "def f():\n    return 1\n", "def f", "f = g"],
  ["a.js", "function f() {\n  a();\n}\n", "function f", 'import f from "f"'],
  ["a.kt", "fun f() {\n  a()\n}\n", "fun f", "fun f() = a()"],
  ["a.yml", "db:\n  image: p\n", "db:", "db: null"],
  ["a.js", "const a = [\n  1,\n]\n", "const a", "const a = [2]"],
])(
  "in %s, %j named by %j may give way to the one line %j",
  async (path, text, oldText, newText) => {
    expect(await outcome(path, text, { oldText, block: true, newText })).toBe(`${newText}\n`);
  },
);

test("a Kotlin class that the grammar takes for an expression never takes its neighbour along", async () => {
  const classOf = (name) => `@Target(${name}::class)\n@Delete\nclass T${name}\n\n`;
  const rest = `${classOf("B")}${classOf("C")}@Target(D::class)\nclass TD {\n  @S\n  fun f(): P = q()!!\n}\n`;
  const result = await outcome("a.kt", classOf("A") + rest, deletion("@Target(A::class)"));
  expect(result.startsWith("UNCLEAR_BLOCK") ? `\n${rest}` : result).toBe(`\n${rest}`);
});

test("a C statement never leaves a clause behind that the grammar could not read", async () => {
  const statement =
    "  if (a)\n    ; /* fine */\n  else if (b\n#if X\n    || c\n#endif\n    )\n    d();\n  else\n    e();\n";
  const result = await outcome("a.c", `void f() {\n${statement}}\n`, deletion("if (a)"));
  expect(result).toMatch(/^UNCLEAR_BLOCK|^void f\(\) \{\n\}\n$/);
});
