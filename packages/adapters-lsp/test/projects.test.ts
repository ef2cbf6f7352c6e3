// What real servers say of a whole project.
import { createEditor } from "spanedit";
import { createLspListener } from "spanedit/lsp";
import { createTools } from "spanedit/tools";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, spanedit } from "../../../test/support/folder.ts";
import { canRun } from "../../../test/support/programs.ts";
import { CSS, JSON_SERVER, PYRIGHT, TYPESCRIPT } from "./real-servers.ts";

function setUp(files, server, options) {
  const root = folderWith(files);
  const listener = createLspListener({ root, servers: [server], timeoutMs: 90_000 });
  onTestFinished(() => listener.close());
  const editor = createEditor({ root, listeners: [listener], ...options });
  /** Each new error as "path:line". */
  const errorsOf = async (...changes) => {
    const { files } = await editor.apply(changes);
    const reports = files.flatMap(({ path, diagnostics }) =>
      diagnostics ? [{ ...diagnostics, path }, ...(diagnostics.otherFiles ?? [])] : [],
    );
    expect(reports.filter(({ status }) => status === "unknown")).toEqual([]);
    const errors = reports.flatMap(({ path, items }) =>
      items.filter(({ severity }) => severity === "error").map(({ line }) => `${path}:${line}`),
    );
    return [...new Set(errors)].sort();
  };
  return { editor, errorsOf };
}

const PYTHON_PROJECT = {
  "rates.py": "def rate() -> int:\n    return 1\n",
  "bill.py": 'from rates import rate\nold: int = ""\ntotal: int = rate()\n',
  "shop.py": "import bill\nsize: int = bill.rate()\n",
  "secret.py": "from rates import rate\n",
  "other.py": 'unrelated: int = ""\n',
};
const TYPESCRIPT_PROJECT = {
  "tsconfig.json": "{}",
  "rates.ts": "export function rate(): number {\n  return 1;\n}\n",
  "bill.ts":
    'import { rate } from "./rates";\nconst old: number = "";\nconst total: number = rate();\nexport { rate };\n',
  "shop.ts": 'import * as bill from "./bill";\nconst size: number = bill.rate();\n',
  "secret.ts": 'import { rate } from "./rates";\n',
};

test.each([
  ["py", PYTHON_PROJECT, { command: PYRIGHT }, ["int:\n    return 1", 'str:\n    return ""']],
  [
    "ts",
    TYPESCRIPT_PROJECT,
    { command: TYPESCRIPT, initializationOptions: { disableAutomaticTypingAcquisition: true } },
    ["number {\n  return 1", 'string {\n  return ""'],
  ],
])(
  "new errors in other .%s files are named, and old or denied ones are not",
  async (extension, files, server, [oldText, newText]) => {
    const { editor, errorsOf } = setUp(files, server, { deny: ["secret.*"] });
    const path = `rates.${extension}`;
    const at = (name, line) => `${name}.${extension}:${line}`;
    const { text } = await createTools(editor).edit_file.run({
      path,
      oldText: "1",
      newText: "1 + 0",
    });
    expect(text).toMatch(/No new errors in this file\.\nAlso checked: bill\.\w+, shop\.\w+\.$/);
    expect(await errorsOf({ path, oldText: " + 0", newText: "" })).toEqual([]);
    expect(await errorsOf({ path, oldText: "rate(", newText: "price(" })).toEqual([at("bill", 1)]);
    expect(await errorsOf({ path, oldText: "price(", newText: "rate(" })).toEqual([]);
    expect(await errorsOf({ path, oldText, newText })).toEqual([at("bill", 3), at("shop", 2)]);
    expect(await errorsOf({ kind: "move", path, to: `prices.${extension}` })).toEqual([
      at("bill", 1),
    ]);
    expect(await errorsOf({ kind: "delete", path: `bill.${extension}` })).toEqual([at("shop", 1)]);
  },
);

test("an import that does not name its module is followed, and a reworded old error is not new", async () => {
  const { errorsOf } = setUp(
    {
      "shop/__init__.py": "def rate() -> int:\n    return 1\nsize: int = 1\n",
      "shop/bill.py": "from . import rate\ntotal: int = rate()\nold: bytes = rate()\n",
    },
    { command: PYRIGHT },
  );
  const change = { oldText: "int:\n    return 1", newText: 'str:\n    return ""' };
  expect(await errorsOf({ path: "shop/__init__.py", ...change })).toEqual(["shop/bill.py:2"]);
});

test("--lsp names the importer's error, asks about no other kind of file, and takes settings", () => {
  const root = folderWith({ ...PYTHON_PROJECT, "README.md": "Hello\n" });
  const edit = (path, oldText, newText, ...flags) =>
    spanedit(root, [
      "edit",
      path,
      "--old",
      oldText,
      "--new",
      newText,
      "--lsp",
      `"${PYRIGHT[0]}" --stdio`,
      ...flags,
    ]).stdout;
  expect(edit("rates.py", "rate(", "price(")).toMatch(
    /^bill.py:1:\d+: error: "rate" is unknown import/m,
  );
  expect(edit("README.md", "Hello", "Hello there (")).toMatch(/\(exact\)\n$/);
  const settings = '{"python.analysis.typeCheckingMode":"strict"}';
  expect(edit("rates.py", "price()", "price(untyped)", "--lsp-settings", settings)).toMatch(
    /error: Type annotation is missing/,
  );
});

test("the CSS server checks without settings, and heeds them", async () => {
  const change = { path: "a.css", oldText: "red", newText: "red; colr: red" };
  const files = { "a.css": "a { color: red }\n" };
  expect(await setUp(files, { command: CSS }).errorsOf({ ...change, newText: "" })).toEqual([
    "a.css:1",
  ]);
  expect(await setUp(files, { command: CSS }).errorsOf(change)).toEqual([]);
  const settings = { css: { lint: { unknownProperties: "error" } } };
  expect(await setUp(files, { command: CSS, settings }).errorsOf(change)).toEqual(["a.css:1"]);
});

test("tsconfig.json may have comments, and package.json may not", async () => {
  const { errorsOf } = setUp(
    { "tsconfig.json": "{}", "package.json": "{}" },
    { command: JSON_SERVER },
  );
  const comment = (path) => ({ path, oldText: "{", newText: "{ /* note */" });
  expect(await errorsOf(comment("tsconfig.json"), comment("package.json"))).toEqual([
    "package.json:1",
  ]);
});

test.runIf(canRun("clangd", ["--version"]))(
  "clangd: a header breaks its source, in the same batch or alone",
  async () => {
    const files = {
      "rate.h": "int rate(int n);\n",
      "main.c": '#include "rate.h"\nint main(void) {\n  return rate(1);\n}\n',
    };
    const widen = { path: "rate.h", oldText: "int n", newText: "int n, int m" };
    const touch = { path: "main.c", oldText: "rate(1)", newText: "rate(2)" };
    expect(await setUp(files, { command: ["clangd"] }).errorsOf(touch, widen)).toEqual([
      "main.c:3",
    ]);
    const { errorsOf } = setUp(files, { command: ["clangd"] });
    expect(await errorsOf(widen)).toEqual(["main.c:3"]);
    expect(
      await errorsOf(
        { ...widen, oldText: "m)", newText: "m, int k)" },
        { ...touch, newText: "rate(1, 2, 3)" },
      ),
    ).toEqual([]);
  },
);

test.runIf(canRun("lua-language-server", ["--version"]))(
  "lua-language-server: a clean file is no time-out",
  async () => {
    const { errorsOf } = setUp(
      { "a.lua": "local a = 1\nprint(a)\n" },
      { command: ["lua-language-server"] },
    );
    expect(await errorsOf({ path: "a.lua", oldText: "1", newText: "2" })).toEqual([]);
    expect(await errorsOf({ path: "a.lua", oldText: "2", newText: "(2" })).toEqual(["a.lua:1"]);
    expect(await errorsOf({ path: "a.lua", oldText: "(2", newText: "2" })).toEqual([]);
  },
);

test.runIf(canRun("rust-analyzer", ["--version"]) && canRun("cargo", ["--version"]))(
  "an error that only the Rust compiler finds is reported",
  async () => {
    const { errorsOf } = setUp(
      {
        "Cargo.toml": '[package]\nname = "a"\nversion = "0.1.0"\nedition = "2021"\n',
        "src/lib.rs": "pub fn f(a: String) -> (String, String) {\n    (a.clone(), a)\n}\n",
      },
      { command: ["rust-analyzer"] },
    );
    const path = "src/lib.rs";
    expect(await errorsOf({ path, oldText: "a.clone()", newText: "a" })).toEqual(["src/lib.rs:2"]);
    expect(await errorsOf({ path, oldText: "(a, a)", newText: "(a.clone(), a)" })).toEqual([]);
  },
);

test.runIf(canRun("clangd", ["--version"])).each([
  ["denied", () => "secret.h"],
  ["outside the root", () => `${folderWith({ "key.h": "hunter2 a;\n" })}/key.h`],
])("a message about a file that is %s is withheld", async (_, headerPath) => {
  const files = { "a.c": "int a;\n", "secret.h": "hunter2 a;\n" };
  const { editor } = setUp(files, { command: ["clangd"] }, { deny: ["secret.h"] });
  const newText = `#include "${headerPath()}"`;
  const result = await editor.edit({ path: "a.c", oldText: "int a;", newText });
  expect(result.files[0].diagnostics.items[0].message).toContain("withheld");
  expect(JSON.stringify(result)).not.toContain("hunter2");
});

test("U+2028 ends no line, although tsserver says so", async () => {
  const { errorsOf } = setUp(
    { "a.ts": 'export const a = "\u2028\u2028";\nexport const b: number = 1;\n' },
    { command: TYPESCRIPT, initializationOptions: { disableAutomaticTypingAcquisition: true } },
  );
  expect(await errorsOf({ path: "a.ts", oldText: "= 1", newText: '= ""' })).toEqual(["a.ts:2"]);
});

test("a constant of a denied file is not shown", async () => {
  const secrets = `A = "it's hunter2"\nB = b"hunter2"\nC = 739184\n`;
  const { editor } = setUp({ "keys.py": secrets }, { command: PYRIGHT }, { deny: ["keys.py"] });
  const text = "from keys import *\na: None = A\nb: None = B\nc: None = C\n";
  const { items } = (await editor.edit({ kind: "create", path: "a.py", text })).files[0]
    .diagnostics;
  expect(items.filter(({ severity }) => severity === "error")).toHaveLength(3);
  expect(JSON.stringify(items)).not.toMatch(/hunter2|739184/);
});
