// Runs the manual's recipes through the real SDKs. The model reads, slips, and repairs its edit.
import fs from "node:fs";
import Anthropic from "@anthropic-ai/sdk";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { MockLanguageModelV3 } from "ai/test";
import OpenAI from "openai";
import { expect, test } from "vitest";
import { writeFiles } from "../../../test/support/folder.ts";
import { projectFor } from "./manual.ts";

/** Answers each tool result with the next step. Its repair uses nothing but the refusal's offer. */
function scriptedModel(read, edit) {
  const heard = [];
  const next = (lastResult) => {
    if (lastResult === undefined) return read();
    heard.push(lastResult);
    if (heard.length === 1) return edit("timeout = 60");
    return lastResult.startsWith("NOT_FOUND") ? edit(lastResult.split("\n").at(-1)) : undefined;
  };
  return { next, heard };
}

async function expectRepair(recipe, { heard }, run) {
  const { root } = projectFor(recipe === "ai.mjs" ? "docs/agents.md" : "docs/tools.md");
  writeFiles(root, { "app.py": "timeout = 30\r\n" });
  const { runAgent } = await import(`${root}/${recipe}`);
  await run(runAgent, root);
  expect(heard).toEqual([
    "1\ttimeout = 30",
    expect.stringMatching(/^NOT_FOUND/),
    expect.stringMatching(/^Edited app.py/),
  ]);
  expect(fs.readFileSync(`${root}/app.py`, "utf8")).toBe("timeout = 5\r\n");
}

const answering = (answer) => ({
  apiKey: "none",
  fetch: async (_, { body }) => Response.json(answer(JSON.parse(body))),
});

test("the AI SDK", () => {
  const call = (toolName, input) => ({
    type: "tool-call",
    toolCallId: crypto.randomUUID(),
    toolName,
    input: JSON.stringify(input),
  });
  const script = scriptedModel(
    () => call("read_file", { path: "app.py" }),
    (oldText) =>
      call("edit_file", { file_path: "app.py", old_string: oldText, new_string: "timeout = 5" }),
  );
  const model = new MockLanguageModelV3({
    async doGenerate({ prompt, tools }) {
      expect(tools.map(({ strict }) => strict)).not.toContain(undefined);
      const step = script.next(prompt.at(-1).content[0].output?.value);
      const usage = { inputTokens: {}, outputTokens: {} };
      return {
        content: [step ?? { type: "text", text: "Done." }],
        finishReason: { unified: step ? "tool-calls" : "stop" },
        usage,
        warnings: [],
      };
    },
  });
  return expectRepair("ai.mjs", script, (runAgent, root) =>
    runAgent(model, root, "Lower the timeout."),
  );
});

test("Anthropic's SDK", () => {
  const use = (input) => ({
    type: "tool_use",
    id: "use",
    name: "str_replace_based_edit_tool",
    input: { path: "app.py", ...input },
  });
  const script = scriptedModel(
    () => use({ command: "view" }),
    (oldText) => use({ command: "str_replace", old_str: oldText, new_str: "timeout = 5" }),
  );
  const client = new Anthropic(
    answering(({ messages, tools }) => {
      expect(tools).toEqual([
        { type: "text_editor_20250728", name: "str_replace_based_edit_tool" },
      ]);
      const step = script.next(messages.at(-1).content[0].content);
      return { content: step ? [step] : [], stop_reason: step ? "tool_use" : "end_turn" };
    }),
  );
  return expectRepair("anthropic.mjs", script, (runAgent, root) =>
    runAgent(client, "scripted", root, "Lower the timeout."),
  );
});

test("OpenAI's SDK", () => {
  const script = scriptedModel(
    () => ({
      type: "function_call",
      call_id: "read",
      name: "read_file",
      arguments: '{"path":"app.py"}',
    }),
    (oldText) => ({
      type: "apply_patch_call",
      call_id: "patch",
      operation: { type: "update_file", path: "app.py", diff: `@@\n-${oldText}\n+timeout = 5\n` },
    }),
  );
  const client = new OpenAI(
    answering(({ input }) => ({
      object: "response",
      output: [script.next(input.at(-1).output)].filter(Boolean),
    })),
  );
  return expectRepair("openai.mjs", script, (runAgent, root) =>
    runAgent(client, "scripted", root, "Lower the timeout."),
  );
});

test("the MCP configuration", async () => {
  const { root, env } = projectFor("docs/agents.md");
  writeFiles(root, { "project/a.txt": "text" });
  const { spanedit } = JSON.parse(fs.readFileSync(`${root}/mcp.json`, "utf8")).mcpServers;
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ ...spanedit, cwd: root, env }));
  const { content } = await client
    .callTool({ name: "read_file", arguments: { path: "a.txt" } })
    .finally(() => client.close());
  expect(content[0].text).toBe("1\ttext");
});
