// Renames through real servers. Each project has CRLF, an emoji before the name, a name that
// shadows it, and users in files that were never opened.
import { fileURLToPath } from "node:url";
import { createEditor } from "spanedit";
import { createLspListener } from "spanedit/lsp";
import { createTools } from "spanedit/tools";
import { expect, onTestFinished, test } from "vitest";
import { contentsOf, folderWith, spanedit, writeFiles } from "../../../test/support/folder.ts";
import { canRun } from "../../../test/support/programs.ts";
import { PYRIGHT, TYPESCRIPT } from "./real-servers.ts";

/** In these texts NAME is the symbol, and "rate" is another thing of the same spelling. */
const PYTHON = {
  "rates.py": "def NAME():\n    return 1\n\n\ndef other(rate):\n    return rate\n",
  "shop/bill.py": '\ufefffrom rates import NAME\nlabel = "😀" + str(NAME())\n',
  "notes.txt": "The rate.\n",
};
const SCRIPT = {
  "tsconfig.json": "{}",
  "rates.ts":
    "export function NAME() {\n  return 1;\n}\nexport const other = (rate: number) => rate;\n",
  "shop/bill.ts": 'import { NAME } from "../rates";\nexport const label = "😀" + NAME();\n',
};
const C_FAMILY = {
  "rates.h": "int NAME(void);\n",
  "rates.c":
    '#include "rates.h"\nint NAME(void) {\n  return 1;\n}\nint other(int rate) {\n  return rate;\n}\n',
  "bill.c":
    '#include "rates.h"\n// The rate.\nint bill(void) {\n  return sizeof("😀") + NAME();\n}\n',
};
const CARGO = {
  "Cargo.toml": '[package]\nname = "a"\nversion = "0.1.0"\nedition = "2021"\n',
  ".gitignore": "target\n",
};
const RUST = {
  ...CARGO,
  "src/lib.rs":
    "pub mod bill;\npub fn NAME() -> usize {\n    1\n}\npub fn other(rate: u8) -> u8 {\n    rate\n}\n",
  "src/bill.rs": 'pub fn bill() -> usize {\n    "😀".len() + crate::NAME()\n}\n',
};

const TSSERVER = {
  command: TYPESCRIPT,
  initializationOptions: { disableAutomaticTypingAcquisition: true },
};
const hasClangd = canRun("clangd", ["--version"]);
const hasRust = canRun("rust-analyzer", ["--version"]) && canRun("cargo", ["--version"]);

function named(files, name) {
  const entries = Object.entries(files);
  return Object.fromEntries(
    entries.map(([path, text]) => [path, text.replaceAll("NAME", name).replaceAll("\n", "\r\n")]),
  );
}

function setUp(files, server, options) {
  const root = folderWith(files);
  const listener = createLspListener({ root, servers: [server], timeoutMs: 90_000 });
  onTestFinished(() => listener.close());
  return { root, editor: createEditor({ root, listeners: [listener], ...options }) };
}

test.each([
  ["pyright", PYTHON, { command: PYRIGHT }, "rates.py", "def rate"],
  ["typescript-language-server", SCRIPT, TSSERVER, "rates.ts", "function rate"],
  ...(hasClangd ? ["rates.c", "rates.h"] : []).map((path) => [
    "clangd",
    C_FAMILY,
    { command: ["clangd"] },
    path,
    "int rate(void)",
  ]),
  ...(hasRust
    ? [["rust-analyzer", RUST, { command: ["rust-analyzer"] }, "src/lib.rs", "fn rate"]]
    : []),
])("%s renames a function everywhere, and nothing else", async (_, files, server, path, symbol) => {
  const { root, editor } = setUp(named(files, "rate"), server);
  const result = await editor.rename({ path, symbol, to: "price" });
  expect(result.error).toBeUndefined();
  expect(contentsOf(root)).toMatchObject(named(files, "price"));
  expect(result.remaining).toContainEqual(
    expect.objectContaining({ text: expect.stringContaining("other") }),
  );
  expect(result.files.flatMap(({ diagnostics }) => diagnostics.items)).toEqual([]);
  await editor.apply(result.undo);
  expect(contentsOf(root)).toMatchObject(named(files, "rate"));
});

test.runIf(hasRust)("a module's file and folder move with its name", async () => {
  const files = {
    ...CARGO,
    "src/lib.rs": "pub mod rate;\npub use rate::inner::f;\n",
    "src/rate.rs": "pub mod inner;\n",
    "src/rate/inner.rs": "pub fn f() {}\n",
  };
  const { root, editor } = setUp(files, { command: ["rust-analyzer"] });
  expect(
    (await editor.rename({ path: "src/lib.rs", symbol: "mod rate", to: "price" })).error,
  ).toBeUndefined();
  const sources = Object.entries(contentsOf(`${root}/src`)).filter(([, text]) => text !== null);
  expect(Object.fromEntries(sources)).toEqual({
    "lib.rs": "pub mod price;\npub use price::inner::f;\n",
    "price.rs": "pub mod inner;\n",
    "price/inner.rs": "pub fn f() {}\n",
  });
});

test("a parameter is named by its line, and a rename is no read of a file", async () => {
  const { root, editor } = setUp(named(PYTHON, "rate"), { command: PYRIGHT });
  const { rename_symbol, write_file } = createTools(editor);
  const { text } = await rename_symbol.run({
    path: "rates.py",
    symbol: "rate",
    line: 5,
    to: "factor",
  });
  expect(text).toMatch(/still stands.*^rates\.py:1: def rate.*^notes\.txt:1: The rate/ms);
  expect(contentsOf(root)["rates.py"]).toMatch(/^def rate.*other\(factor\):\r\n {4}return factor/s);
  expect((await write_file.run({ path: "rates.py", content: "x\n" })).text).toMatch(/^NOT_READ/);
});

test("nothing is renamed if one file may not be, or cannot be decoded, or has changed", async () => {
  const files = {
    ...named(PYTHON, "rate"),
    "old.py": Buffer.from("from rates import rate  # é\n", "latin1"),
  };
  const rename = { path: "rates.py", symbol: "def rate", to: "price", encoding: "latin1" };
  const { root, editor } = setUp(files, { command: PYRIGHT }, { readOnly: ["shop"] });
  const before = contentsOf(root, "latin1");
  expect((await editor.rename(rename)).error.code).toBe("PERMISSION_DENIED");
  expect((await editor.rename({ ...rename, encoding: undefined })).error.code).toBe(
    "UNSUPPORTED_ENCODING",
  );
  expect((await editor.rename({ ...rename, to: "class" })).error.code).toBe("UNSAFE_REPLACEMENT");
  expect(contentsOf(root, "latin1")).toEqual(before);

  let saves = 1;
  const approve = () => {
    if (saves-- > 0) writeFiles(other.root, { "shop/bill.py": "from rates import rate\n" });
    return true;
  };
  const other = setUp(files, { command: PYRIGHT }, { approve });
  expect((await other.editor.rename(rename)).error.code).toBe("STALE_CONTENT");
  expect((await other.editor.rename(rename)).ok).toBe(true);
  expect(contentsOf(other.root, "latin1")["old.py"]).toBe("from rates import price  # é\n");
});

test("a server that counts lines in its own way writes nothing in a wrong place", async () => {
  const files = {
    "a.ts":
      'export function rate() {}\nexport const a = "\u2028";\nrate();\nexport const last = 1;\n',
  };
  const { root, editor } = setUp(files, TSSERVER);
  const { error } = await editor.rename({ path: "a.ts", symbol: "function rate", to: "price" });
  expect(error.message).toContain("does not fit");
  expect(contentsOf(root)).toEqual(files);
});

test("a server that cannot rename says so, and so does a file with no server", async () => {
  const scripted = fileURLToPath(new URL("scripted-server.mjs", import.meta.url));
  const server = { command: [process.execPath, scripted, "plain"], extensions: [".py"] };
  const { editor } = setUp(
    { "a.py": "def rate(): pass\n", "a.js": "function rate() {}\n" },
    server,
  );
  const reasonFor = async (path) =>
    (await editor.rename({ path, symbol: "rate", to: "price" })).error.message;
  expect(await reasonFor("a.py")).toContain("This language server cannot rename");
  expect(await reasonFor("a.js")).toContain("No language server is set up");
});

test("the command line previews a rename, and makes it", () => {
  const root = folderWith(named(PYTHON, "rate"));
  const args = [
    "rename",
    "rates.py",
    "--symbol",
    "def rate",
    "--to",
    "price",
    "--root",
    ".",
    "--lsp",
    PYRIGHT.join(" "),
  ];
  expect(spanedit(root, [...args, "--dry-run"]).stdout).toMatch(/\+def price\(\).*notes\.txt:1/s);
  expect(contentsOf(root)).toEqual(named(PYTHON, "rate"));
  expect(spanedit(root, args).status).toBe(0);
  expect(contentsOf(root)).toEqual(named(PYTHON, "price"));
});

test("a Python method is renamed with those that override it, and not with a stranger", async () => {
  const classOf = (name) => `class ${name}:\n    def NAME(self):\n        pass\n`;
  const files = {
    "a.py": classOf("A"),
    "b.py": `import a\n${classOf("B(a.A)")}${classOf("C").replace("NAME", "rate")}`,
  };
  const { root, editor } = setUp(named(files, "rate"), { command: PYRIGHT });
  await editor.rename({ path: "a.py", symbol: "def rate", to: "price" });
  expect(contentsOf(root)).toEqual(named(files, "price"));
});

test("a new name may stand in the file already, but may not capture a use", async () => {
  const text =
    "export const rate = 1;\nexport const f = (price: number) => price * rate;\nexport const g = (cost: number) => cost;\n";
  const { root, editor } = setUp({ "a.ts": text }, TSSERVER);
  const rename = (to) => editor.rename({ path: "a.ts", symbol: "const rate", to });
  expect((await rename("price")).error.message).toContain("mixed up with it at line 2");
  await rename("cost");
  expect(contentsOf(root)["a.ts"]).toBe(text.replaceAll("rate", "cost"));
});

test("a denied file that uses the symbol stops the rename, and is not named", async () => {
  const { editor } = setUp(named(SCRIPT, "rate"), TSSERVER, { deny: ["shop"] });
  const { error } = await editor.rename({ path: "rates.ts", symbol: "function rate", to: "price" });
  expect([error.code, JSON.stringify(error).includes("bill")]).toEqual([
    "PERMISSION_DENIED",
    false,
  ]);
});
