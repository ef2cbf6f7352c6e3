import fc from "fast-check";
import { createEditor, createMemoryFileSystem } from "spanedit";
import { attachLspListener } from "spanedit/lsp";
import { expect, test } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { textAndEdits } from "../../../test/support/arbitraries.ts";

/** A host's connection to a server that mirrors documents, and finds an error at each BAD. */
function setUp(files, capabilities, { root = "/", ...options } = {}) {
  const sent = [];
  const documents = new Map();
  const connection = {
    sendNotification: (method, params) => sent.push([method.split("/")[1], params]),
    async sendRequest(_, { textDocument }) {
      const document = mirror().get(textDocument.uri);
      const items = [...document.getText().matchAll(/BAD/g)].map(({ index }) => ({
        range: { start: document.positionAt(index) },
        message: "bad",
      }));
      return { kind: "full", items };
    },
  };
  const protocolErrors = [];
  let replayed = 0;
  function mirror() {
    for (const [name, { textDocument: { uri, version, text } = {}, contentChanges }] of sent.slice(
      replayed,
    )) {
      const known = documents.get(uri);
      if (name === "didOpen" ? known : name === "didChange" && !(known?.version < version))
        protocolErrors.push(name);
      if (name === "didOpen") documents.set(uri, TextDocument.create(uri, "", version, text));
      if (name === "didChange" && known) TextDocument.update(known, contentChanges, version);
      if (name === "didClose") documents.delete(uri);
    }
    replayed = sent.length;
    return documents;
  }
  const listener = attachLspListener({
    connection,
    capabilities: { diagnosticProvider: {}, ...capabilities },
    ...options,
  });
  const texts = new Map(Object.entries(files));
  const fs =
    root === "/"
      ? createMemoryFileSystem(files)
      : { readText: (path) => texts.get(path), writeText: (path, text) => texts.set(path, text) };
  return {
    editor: createEditor({ root, fs, listeners: [listener] }),
    fs,
    sent,
    mirror,
    protocolErrors,
    listener,
  };
}

test("replaying the notifications always ends with the file's text", async () => {
  await fc.assert(
    fc.asyncProperty(
      textAndEdits,
      fc.constantFrom(2, 2, 1, { openClose: true }),
      fc.nat(20),
      async ([text, edits], textDocumentSync, meddleAt) => {
        const { editor, fs, mirror, protocolErrors } = setUp({ f: text }, { textDocumentSync });
        for (const [index, edit] of edits.slice(0, 10).entries()) {
          if (index === meddleAt) fs.files.set("/f", `${fs.files.get("/f")}\nbehind its back`);
          const { ok, undo } = await editor.edit({ path: "f", ...edit });
          if (ok && index % 3 === 0) await editor.apply(undo);
          if (ok)
            expect(mirror().get("file:///f").getText()).toBe(
              fs.files.get("/f").replace(/^\ufeff/, ""),
            );
        }
        expect(protocolErrors).toEqual([]);
      },
    ),
    { numRuns: fc.readConfigureGlobal().numRuns / 2 },
  );
});

test.each([
  [undefined, 4],
  ["utf-8", 7],
  ["utf-32", 3],
])("a range is counted in %s", async (positionEncoding, character) => {
  const { editor, sent } = setUp(
    { f: "\ufeffé🐝 x\r\né🐝 x" },
    { textDocumentSync: 2, positionEncoding },
  );
  await editor.edit({ path: "f", oldText: "x", newText: "y", replaceAll: true });
  const rangeOn = (line) => ({
    range: { start: { line, character }, end: { line, character: character + 1 } },
    text: "y",
  });
  expect(sent[1]).toEqual([
    "didChange",
    { textDocument: { uri: "file:///f", version: 2 }, contentChanges: [rangeOn(1), rangeOn(0)] },
  ]);
});

test.each([
  ["/", "/a b#é.tsx", "file:///a%20b%23%C3%A9.tsx"],
  ["C:\\src", "C:/src/a.tsx", "file:///c%3A/src/a.tsx"],
])("under %s, %s has the URI %s", async (root, path, uri) => {
  const { editor, sent } = setUp({ [path]: "x" }, { textDocumentSync: 1 }, { root });
  await editor.edit({ path, oldText: "x", newText: "y" });
  expect(sent[0][1].textDocument).toMatchObject({ uri, languageId: "typescriptreact" });
});

test("each notification is sent as the capabilities ask, and none for a refusal or a dry run", async () => {
  const asked = { filters: [{ pattern: { glob: "**/*.{py,pyi}" } }] };
  const capabilities = {
    textDocumentSync: { openClose: true, change: 2, save: { includeText: true } },
    workspace: { fileOperations: { didCreate: asked, didRename: asked } },
  };
  const { editor, sent, listener } = setUp({ "a.py": "a", "b.py": "b" }, capabilities, {
    extensions: [".py"],
  });
  await editor.edit({ path: "a.py", oldText: "z", newText: "y" });
  await editor.edit({ path: "a.py", oldText: "a", newText: "y" }, { dryRun: true });
  expect(sent).toEqual([]);
  await editor.apply([
    { kind: "move", path: "a.py", to: "c.py" },
    { kind: "delete", path: "b.py" },
    { kind: "create", path: "n.pyi", text: "" },
    { kind: "create", path: "n.md", text: "" },
  ]);
  await listener.close();
  const summary = sent.map(([name, { textDocument, files, text }]) =>
    [name, textDocument?.uri.slice(8) ?? files, text].filter(Boolean),
  );
  expect(summary).toEqual([
    ["didOpen", "a.py"],
    ["didOpen", "b.py"],
    ["didRenameFiles", [{ oldUri: "file:///a.py", newUri: "file:///c.py" }]],
    ["didCreateFiles", [{ uri: "file:///n.pyi" }]],
    ["didClose", "a.py"],
    ["didClose", "b.py"],
    ["didOpen", "c.py"],
    ["didSave", "c.py", "a"],
    ["didClose", "c.py"],
  ]);
});

test("a document that the host has open is neither opened nor closed, and shares its versions", async () => {
  const openVersions = new Map([["file:///f", 7]]);
  const { editor, sent, listener } = setUp(
    { f: "a" },
    { textDocumentSync: { openClose: true, change: 2 } },
    { openVersions },
  );
  await editor.edit({ path: "f", oldText: "a", newText: "b" });
  await listener.close();
  expect(sent.map(([name, { textDocument }]) => [name, textDocument.version])).toEqual([
    ["didChange", 8],
    ["didChange", 9],
  ]);
  expect(openVersions.get("file:///f")).toBe(9);
});

test.each([
  ["a like error above an old one", "top", "new BAD\ntop", [1]],
  ["a copy of an old one", "end", "end\nold BAD", [4]],
  ["an old one whose line changes", "old", "older", []],
  ["an old one inside the edited span", "top\nold BAD\nend", "1\nnew BAD\nold BAD", [2]],
])("which is new: %s", async (_, oldText, newText, wanted) => {
  const { editor } = setUp({ f: "top\nold BAD\nend" }, { textDocumentSync: 2 });
  const { files } = await editor.edit({ path: "f", oldText, newText });
  expect(files[0].diagnostics).toMatchObject({
    status: "checked",
    items: wanted.map((line) => ({ line })),
  });
});

test("an error that a batch moves elsewhere is not new", async () => {
  const { editor } = setUp({ f: "old BAD\nmiddle\nend\n" }, { textDocumentSync: 2 });
  const { files } = await editor.apply([
    { path: "f", oldText: "old BAD\n", newText: "" },
    { kind: "insert", path: "f", afterLine: "end", text: "  old BAD" },
  ]);
  expect(files[0].diagnostics.items).toEqual([]);
});

test("the host's own spelling of a URI is kept, and its document stays open through a deletion", async () => {
  const openVersions = new Map([["file:///@f", 1]]);
  const { editor, sent } = setUp({ "@f": "a" }, { textDocumentSync: 2 }, { openVersions });
  await editor.edit({ kind: "delete", path: "@f" });
  expect(sent).toMatchObject([["didChange", { textDocument: { uri: "file:///@f" } }]]);
});

test("a server that takes no documents is sent none, and a closed listener sends nothing", async () => {
  const change = { path: "f", oldText: "a", newText: "aa", replaceAll: true };
  const unwilling = setUp({ f: "a" }, { textDocumentSync: { change: 2 } });
  const closed = setUp({ f: "a" }, { textDocumentSync: 2 });
  await closed.listener.close();
  for (const { editor, sent } of [unwilling, closed]) {
    expect((await editor.edit(change)).files[0].diagnostics.status).toBe("unknown");
    expect(sent).toEqual([]);
  }
});

test("a file that times out does not take another's answer with it", async () => {
  const start = { line: 0, character: 0 };
  const answer = { items: [{ range: { start }, severity: null, message: "bad" }] };
  const sendRequest = async (_, { textDocument }) =>
    textDocument.uri.endsWith("slow") ? new Promise(() => undefined) : answer;
  const capabilities = { textDocumentSync: 1, diagnosticProvider: {} };
  const listener = attachLspListener({
    connection: { sendRequest, sendNotification() {} },
    capabilities,
    timeoutMs: 20,
  });
  const editor = createEditor({ root: "/", fs: createMemoryFileSystem(), listeners: [listener] });
  const { files } = await editor.apply(
    ["quick", "slow"].map((path) => ({ kind: "create", path, text: "x" })),
  );
  expect(files.map(({ diagnostics }) => diagnostics)).toMatchObject([
    { status: "checked", items: [{ severity: "error" }] },
    { status: "unknown" },
  ]);
});
