// A language server that misbehaves as its argument says. Each line with BAD in it is an error.
import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { createMessageConnection } from "vscode-languageserver-protocol/node";

const mode = process.argv[2];
const helper = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"], { stdio: "ignore" });
appendFileSync("pids", `${process.pid}\n${helper.pid}\n`);
const connection = createMessageConnection(process.stdin, process.stdout);

function publish({ uri, version }, text) {
  if (mode === "crashing") process.exit(3);
  if (mode === "silent") return;
  if (mode === "noisy") process.stderr.write("chatter ".repeat(100_000));
  const diagnostics = text.split("\n").flatMap((row, line) => {
    const start = { line, character: 0 };
    return row.includes("BAD") ? { range: { start, end: start }, message: "bad" } : [];
  });
  const stamp = mode === "unversioned" ? {} : { version };
  if (mode === "two-wave")
    void connection.sendNotification("textDocument/publishDiagnostics", {
      uri,
      version,
      diagnostics: [],
    });
  void connection.sendNotification("textDocument/publishDiagnostics", {
    uri: decodeURIComponent(uri),
    diagnostics,
    ...stamp,
  });
}

connection.onRequest("initialize", () => {
  if (mode === "garbling") process.stdout.write("Welcome!\r\n\r\n");
  return mode === "hanging" ? new Promise(() => {}) : { capabilities: { textDocumentSync: 1 } };
});
connection.onRequest("shutdown", () => appendFileSync("log", "shutdown "));
connection.onNotification("exit", () => {
  appendFileSync("log", "exit");
  process.exit(0);
});
connection.onNotification("textDocument/didOpen", ({ textDocument }) =>
  publish(textDocument, textDocument.text),
);
connection.onNotification("textDocument/didChange", ({ textDocument, contentChanges }) =>
  publish(textDocument, contentChanges[0].text),
);
connection.listen();
