// A coding agent for the current folder. It asks before each change, and "/undo" takes a turn back.
// Run it with ANTHROPIC_API_KEY set: node agent.mjs MODEL
import { createInterface } from "node:readline";
import Anthropic from "@anthropic-ai/sdk";
import { createEditor } from "spanedit";
import { createHistory, createTools } from "spanedit/tools";

const history = createHistory();
const editor = createEditor({
  root: ".",
  deny: [".env*", "*.pem"],
  readOnly: [".git", "package-lock.json"],
  listeners: [history],
});
const tools = createTools(editor);

const client = new Anthropic();
const request = {
  model: process.argv[2],
  max_tokens: 16_000,
  tools: Object.values(tools).map(({ name, description, inputSchema }) => ({
    name,
    description,
    input_schema: inputSchema,
    eager_input_streaming: true,
  })),
};
const messages = [];
const typedLines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

async function ask(question) {
  process.stdout.write(question);
  return (await typedLines.next()).value;
}

/** The model's reply, or the refusal for which it was stopped in the middle of a call. */
async function nextReply() {
  const stream = client.messages.stream({ ...request, messages });
  let preview;
  for await (const { content_block: block, delta } of stream) {
    if (block) preview = tools[block.name]?.preview?.();
    if (delta?.text) process.stdout.write(delta.text);
    if (!preview || !delta?.partial_json) continue;
    const { files, refusal } = await preview.push(delta.partial_json);
    if (refusal) return { refusal };
    const diff = files.map((file) => file.diff).join("");
    process.stderr.write(`\r${diff.match(/^\+(?!\+\+ )/gm)?.length ?? 0} new lines so far `);
  }
  return stream.finalMessage();
}

async function useTool(tool, input) {
  if (!tool) return { ok: false, text: "There is no such tool." };
  if (!tool.plan) return tool.run(input);
  const { ok, text, plan } = await tool.plan(input);
  if (!ok) return { ok, text };
  const answer = await ask(`\n${text}\nApply this? [y/N] `);
  return answer === "y" ? tool.commit(plan) : { ok: false, text: "The user declined this change." };
}

async function takeTurn(prompt) {
  history.mark();
  messages.push({ role: "user", content: prompt });
  for (let step = 0; step < 50; step++) {
    const { refusal, content } = await nextReply();
    if (refusal) {
      messages.push({
        role: "user",
        content: `Your last reply was stopped, and none of it ran.\n${refusal}`,
      });
      continue;
    }
    messages.push({ role: "assistant", content });
    const results = [];
    for (const { id, name, input } of content.filter(({ type }) => type === "tool_use")) {
      const { ok, text } = await useTool(tools[name], input);
      results.push({ type: "tool_result", tool_use_id: id, content: text, is_error: !ok });
    }
    if (results.length === 0) return;
    messages.push({ role: "user", content: results });
  }
}

for (let line = await ask("> "); line !== undefined; line = await ask("\n> ")) {
  if (line === "/undo") {
    const result = await history.undo(editor);
    console.log(result.ok ? "Undone." : result.error.message);
  } else if (line !== "") {
    await takeTurn(line);
  }
}
