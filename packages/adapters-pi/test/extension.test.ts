// The extension in a stand-in for pi. `npm run test:hosts` runs it in the real one.
import { createPiExtension } from "spanedit/pi";
import { expect, test } from "vitest";
import { contentsOf, folderWith, writeFiles } from "../../../test/support/folder.ts";

function piIn(cwd, { blocks = () => false, confirm } = {}) {
  const tools = new Map();
  const handlers = new Map();
  createPiExtension()({
    registerTool: (tool) => tools.set(tool.name, tool),
    on: (event, handle) => handlers.set(event, handle),
  });
  const context = {
    cwd,
    tools: [{ name: "read" }],
    hasUI: Boolean(confirm),
    ui: { confirm },
    sessionManager: { getSessionId: () => "one" },
  };
  const judged = [];
  async function call(name, sent, id = "call") {
    const args = tools.get(name)?.prepareArguments(sent) ?? sent;
    if (name !== "read") judged.push(args.path);
    if (blocks(args.path, name))
      return { isError: true, content: [{ type: "text", text: "Blocked." }] };
    if (name === "read") return { content: [] };
    const executeTool = async (...nested) => {
      const result = await call(...nested, `${id}/1`);
      return { isError: Boolean(result.isError), result };
    };
    return tools.get(name).execute(id, args, undefined, undefined, { ...context, executeTool });
  }
  const read = (input, text) =>
    handlers.get("tool_result")(
      { toolName: "read", input, content: [{ type: "text", text }] },
      context,
    );
  return { call, read, judged, tools };
}

const textOf = ({ content }) => content[0].text;

test("an edit is repaired, and its diff has pi's form", async () => {
  const root = folderWith({ "a.py": "if a:\r\n    b = 1\r\n" });
  const { details } = await piIn(root).call("edit", {
    file_path: "@a.py",
    old_string: "b = 1\n",
    new_string: "b = 2\n",
  });
  expect(details.diff).toBe("    1 if a:\n-   2     b = 1\n+   2     b = 2");
  expect(contentsOf(root)).toEqual({ "a.py": "if a:\r\n    b = 2\r\n" });
});

test("other extensions judge each file, of a glob and of a retry too", async () => {
  const files = { "a.txt": "x\n", "b.txt": "x\n" };
  const root = folderWith(files);
  let isLocked = true;
  const pi = piIn(root, {
    blocks: (path, name) => isLocked && path === "b.txt" && name === "edit",
  });
  const refusal = textOf(await pi.call("edit", { paths: ["*.txt"], oldText: "x", newText: "y" }));
  expect(refusal).toMatch(/^REJECTED.*Blocked/);
  expect(contentsOf(root)).toEqual(files);

  isLocked = false;
  await pi.call("edit", { retry: /"retry":"(\w+)"/.exec(refusal)[1] });
  expect(contentsOf(root)).toEqual({ "a.txt": "y\n", "b.txt": "y\n" });
  expect(pi.judged).toEqual(["*.txt", "a.txt", "b.txt", "*.txt", "a.txt", "b.txt"]);
});

test("a file that may not be read is not quoted", async () => {
  const root = folderWith({ "a.txt": "a\n", ".env": "KEY=secret\n" });
  const pi = piIn(root, { blocks: (path, name) => path === ".env" && name === "read" });
  const edits = [{ path: ".env", oldText: "KEY=", newText: "K=" }];
  expect(textOf(await pi.call("edit", { path: "a.txt", dryRun: true, edits }))).toMatch(
    /^PERMISSION_DENIED.*Blocked/,
  );
});

test("the path that other extensions are given never redirects an edit", async () => {
  const root = folderWith({ "a.txt": "x\nx\n", "b.txt": "x\nx\nw\n" });
  const pi = piIn(root);
  const refusal = textOf(await pi.call("edit", { path: "a.txt", oldText: "x", newText: "y" }));
  const retry = /"retry":"(\w+)"/.exec(refusal)[1];
  for (const edit of [3, 1])
    await pi.call("edit", { retry, path: "b.txt", edits: [{ edit, line: 2 }] });
  const edits = [
    { path: "b.txt", oldText: "y", newText: "z" },
    { oldText: "w", newText: "z" },
  ];
  expect(textOf(await pi.call("edit", { edits }))).toMatch(/^INVALID_INPUT/);
  expect(contentsOf(root)).toEqual({ "a.txt": "x\nx\n", "b.txt": "x\ny\nw\n" });
});

test("calls that pi starts together all land", async () => {
  const root = folderWith({ "a.txt": "a\nb\nc\n" });
  const pi = piIn(root);
  await Promise.all(
    [..."abc"].map((oldText) => pi.call("edit", { path: "a.txt", oldText, newText: "x" }, oldText)),
  );
  expect(contentsOf(root)).toEqual({ "a.txt": "x\nx\nx\n" });
});

test.each([
  [undefined, {}],
  [async () => false, {}],
  [async () => true, { "a.txt": "a" }],
])(
  "a file outside the project is written only if a person says so: %s",
  async (confirm, wanted) => {
    const outside = folderWith();
    await piIn(folderWith(), { confirm }).call("write", { path: `${outside}/a.txt`, content: "a" });
    expect(contentsOf(outside)).toEqual(wanted);
  },
);

test("pi's read counts for the lines that it showed as they are", async () => {
  const root = folderWith({ "a.txt": "\uFEFFa\r\nb\r\nc\r\n" });
  const pi = piIn(root);
  const overwrite = async () => textOf(await pi.call("write", { path: "a.txt", content: "new\n" }));
  await pi.read(
    { path: "a.txt", limit: 1 },
    "\uFEFFa\r\n\n[3 more lines in file. Use offset=2 to continue.]",
  );
  expect(await overwrite()).toMatch(/^PARTLY_READ.*from line 2/);

  writeFiles(root, { "a.txt": "\uFEFFa\r\nb\r\nsaved just now\r\n" });
  await pi.read({ path: "a.txt", offset: 2 }, "b\r\nc\r\n");
  expect(await overwrite()).toMatch(/^PARTLY_READ.*from line 3/);

  await pi.read({ path: "a.txt", offset: 3 }, "saved just now\r\n");
  expect(await overwrite()).not.toMatch(/READ/);
  expect(contentsOf(root)).toEqual({ "a.txt": "\uFEFFnew\r\n" });
});

test("a file that pi shows garbled can be overwritten once the model insists", async () => {
  const root = folderWith({ "a.txt": Buffer.from("a\n\x80\n", "latin1") });
  const pi = piIn(root);
  await pi.read({ path: "a.txt" }, "a\n\uFFFD\n");
  const refusal = textOf(
    await pi.call("write", { path: "a.txt", content: "é\n", encoding: "windows-1252" }),
  );
  expect(refusal).toMatch(/^PARTLY_READ.*from line 2/);
  await pi.call("write", { retry: /"retry":"(\w+)"/.exec(refusal)[1], confirm: true });
  expect(contentsOf(root, "latin1")).toEqual({ "a.txt": "é\n" });
});

test("the heading fits its line, and shows control characters", () => {
  const theme = { fg: (_colour, text) => text, bold: (text) => text };
  const heading = (path) => piIn(".").tools.get("edit").renderCall({ path }, theme).render(15);
  expect(heading("a\x1b")).toEqual(["edit a\\u001b"]);
  expect(heading("文件夹/文件.py")).toEqual(["edit 文件.py"]);
});
