// Runs examples/agent as a user would, against a scripted model on loopback.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { contentsOf, folderWith } from "../../../test/support/folder.ts";
import { REPOSITORY } from "./manual.ts";

function eventsFor(call) {
  const [name, input] = call ?? [];
  const block = call
    ? { type: "tool_use", id: "use", name, input: {} }
    : { type: "text", text: "" };
  const deltas = call
    ? JSON.stringify(input)
        .match(/.{1,7}/g)
        .map((partial_json) => ({ type: "input_json_delta", partial_json }))
    : [{ type: "text_delta", text: "Done." }];
  return [
    { type: "message_start", message: { role: "assistant", content: [], usage: {} } },
    { type: "content_block_start", index: 0, content_block: block },
    ...deltas.map((delta) => ({ type: "content_block_delta", index: 0, delta })),
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage: {} },
    { type: "message_stop" },
  ];
}

async function serve(calls, heard) {
  const server = createServer(async (request, response) => {
    const { content } = (await json(request)).messages.at(-1);
    heard.push(content[0].content ?? content);
    response.setHeader("content-type", "text/event-stream");
    for (const event of eventsFor(calls.shift())) {
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

test("the example agent protects, previews, asks and undoes", async () => {
  const root = folderWith({ "app.py": "port = 80\n", ".env": "hunter2" });
  const edit = (oldText, newText) => [
    "edit_file",
    { path: "app.py", edits: [{ oldText, newText }] },
  ];
  const firstTurn = [
    ["read_file", { path: ".env" }],
    edit("port = 90", "never"),
    edit("80", "81"),
    edit("80", "82"),
    undefined,
  ];
  const secondTurn = [
    edit("82", "83"),
    ["write_file", { path: "new.py", content: "a\nb\n" }],
    undefined,
  ];
  const heard = [];
  const url = await serve([...firstTurn, ...secondTurn, edit("82", "83")], heard);
  const env = { PATH: process.env.PATH, ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: "none" };
  const args = [`${REPOSITORY}examples/agent/agent.mjs`, "scripted"];
  const running = promisify(execFile)(process.execPath, args, { cwd: root, env });
  running.child.stdin.end(["first", "n", "y", "second", "y", "y", "/undo", "third", ""].join("\n"));
  const { stdout, stderr } = await running;

  const expected = [
    /^first/,
    /^PERMISSION_DENIED/,
    /stopped.*NOT_FOUND/s,
    /declined/,
    /^Edited/,
    /^second/,
    /^Edited/,
    /^Created/,
    /^third/,
    /stopped.*was undone/s,
  ];
  expect(heard).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  expect(stdout).toContain("-port = 80\n+port = 81\nApply this?");
  expect(stderr).toContain("2 new lines so far");
  expect(contentsOf(root)).toEqual({ "app.py": "port = 82\n", ".env": "hunter2" });
});
