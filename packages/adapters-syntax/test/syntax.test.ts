import { createEditor, createMemoryFileSystem } from "spanedit";
import { createSyntaxCheck } from "spanedit/syntax";
import { expect, test } from "vitest";
import { contentsOf, folderWith, spanedit } from "../../../test/support/folder.ts";

const check = createSyntaxCheck();

const SOURCES = {
  "a.ts": "export function f<T>(a: T): T {\n  const b = <T>a;\n  return b;\n}\n",
  "a.tsx": "const A = () => (\n  <p>\n    {text}\n  </p>\n);\n",
  "a.js": "const protected = 010;\nfunction f() {\n  return 'é';\n}\n",
  "a.py":
    'def f(a,\n  b):\n    """(\n  x"""\n    if a:  # (\n        return 1 + \\\n2\n    c = f"{b}"\n',
  "a.go": 'package a\n\nfunc f() {\n\tx := "a"\n\ty := "b"\n}\n',
  "a.rs": "fn f() {\n    let a = [1];\n}\n",
  "A.java": "package a;\nclass A {\n  void f() {\n    int a = 1;\n  }\n}\n",
  "a.rb": "def f\n  g(1)\nend\n",
  "a.php": "<?php\nf(1);\ng(2);\n",
  "a.lua": "local a = 1\nf(a)\n",
  "a.toml": '[a]\nb = "c"\n',
  "a.json": '{\n  "a": 1,\n  "b": 2\n}\n',
  "tsconfig.json": '{\n  "a": 1\n}\n',
  "noted.json": '{\n  // note\n  "a": 1\n}\n',
  "a.yaml": "a: &x\n  b: !Ref c\n  d: 2\ne: *x\n",
};

test.each([
  ["a.ts", "return b;", "return (b;", 3],
  ["a.tsx", "  </p>\n", "", 3],
  ["a.js", "'é'", "'é", 3],
  ["a.py", "    c = ", "      c = ", 8],
  ["a.py", "    c = ", "c = 1\n    c = ", 9],
  ["a.py", "        return", "    return", 6],
  ["a.py", "    c = ", "\tc = ", 8],
  ["a.py", "if a:", "if a", 5],
  ["a.py", " \\\n2", "\n        2", 6],
  ["a.py", "if a:", "try:", 5],
  ["a.go", "package a\n", "", 2],
  ["a.go", "func f() {\n", "func f() {}\n{\n", 4],
  ["a.go", '"b"', '("b"', 5],
  ["a.rs", "[1]", "[1", 2],
  ["a.rs", "{\n    let a = [1];\n}", "{}\nlet a = 1;", 2],
  ["A.java", "1;", "1", 4],
  ["A.java", "  }\n}", "  }\n}\nvoid g() {}", 7],
  ["a.rb", "(1)", "(1", 2],
  ["a.php", "(2)", "(2", 3],
  ["a.lua", "(a)", "(a", 2],
  ["a.toml", '"c"', '"c', 2],
  ["a.json", "1,", "1", 3],
  ["a.json", "2\n", "2,\n", 4],
  ["a.json", "{", "{ // note", 1],
  ["tsconfig.json", "1", "", 3],
  ["noted.json", "1", "", 4],
  ["a.yaml", "  d", " d", 3],
  ["a.yaml", " &x", "", 4],
])("in %s, %j to %j is a break at line %i", async (path, oldText, newText, line) => {
  for (const ending of path.endsWith(".yaml") ? ["\n", "\r\n"] : ["\n", "\r\n", "\r"]) {
    const [before, after] = [SOURCES[path], SOURCES[path].replace(oldText, newText)].map((text) =>
      text.replaceAll("\n", ending),
    );
    const [finding] = await check({ path, before, after });
    expect(finding).toMatchObject({ code: "BROKEN_SYNTAX", line });
    expect(finding.message).toContain(`«${after.split(ending)[line - 1].trim()}»`);
  }
});

test.each(
  [
    ...Object.entries(SOURCES).map(([path, text]) => [path, text, `${text}\n`]),
    [
      "a.ts",
      "",
      "await using a = b satisfies C; export type * from 'a'; @d export class A { accessor b; constructor(@I c) {} }",
    ],
    ["a.d.ts", "", "export const a: number; export function f(): void;"],
    ["a.js", "a", "const a = <p />;"],
    ["a.js", "let a: number;", "let a: ?string;"],
    [
      "a.py",
      "",
      "from . import *\nmatch a:\n    case 1.: ...\nx = f'{a['b']}'\ntype A[T] = list[T]\nx = 1.",
    ],
    ["tsconfig.json", "{}", '{ "a": 1, /* note */ }'],
    [".vscode/settings.json", undefined, "// note\n{}"],
    ["noted.json", SOURCES["noted.json"], "// other\n{}"],
    ["chart.yaml", "a: 1\n", "{{- if .Values.a }}\na: 1\n{{- end }}\n"],
    ["play.yml", "a: 1\n", "a: {{ b }}/c\nd: <%= e ? 1 : 2 %>\n"],
    ["a.js", undefined, "// @flow\nconst a = f<T>(b) as const;\ncomponent A() {}\n"],
    ["a.go", undefined, "package a\n\nvar b, c = new(42), new([]int)\n"],
    ["a.py", "def f(:", "def g(:"],
    ["a.c", "int a;", "int a"],
  ].map(([path, before, after]) => ({ path, before, after })),
)("$path passes in silence (%#)", async (file) => {
  expect(await check(file)).toEqual([]);
});

test("a new file is checked, and a moved one in its new language", async () => {
  expect((await check({ path: "a.py", after: "def f(:" }))[0].message).toMatch(
    /^The file does not parse/,
  );
  expect(await check({ path: "a.json", before: "{}", after: "" })).toHaveLength(1);
  expect(await check({ path: "a.json", after: "" })).toEqual([]);
  const text = "let a = <b>c;";
  expect(await check({ path: "a.tsx", from: "a.ts", before: text, after: text })).toHaveLength(1);
  expect(await check({ path: "a.py", from: "a.txt", before: "(", after: "(" })).toEqual([]);
});

test("with refuse, a break changes nothing", async () => {
  const fs = createMemoryFileSystem(SOURCES);
  const editor = createEditor({ root: "/", fs, checks: [createSyntaxCheck({ refuse: true })] });
  expect((await editor.edit({ path: "a.rs", oldText: "]", newText: "" })).error).toMatchObject({
    code: "REJECTED",
    line: 2,
  });
  expect(fs.files.get("/a.rs")).toBe(SOURCES["a.rs"]);
});

test.each([
  [[], true],
  [["--no-syntax-check"], false],
])("the command line with %j", (flags, warns) => {
  const root = folderWith({ "a.py": "f(1)\n" });
  const { status, stdout } = spanedit(root, ["edit", "a.py", "--old", ")", "--new", "", ...flags]);
  expect([status, stdout.includes("Warning BROKEN_SYNTAX"), contentsOf(root)]).toEqual([
    0,
    warns,
    { "a.py": "f(1\n" },
  ]);
});
