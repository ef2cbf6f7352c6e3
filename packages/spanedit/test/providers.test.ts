// Every tool goes through each provider's real package, with a scripted model that calls it once.
import Anthropic from "@anthropic-ai/sdk";
import { betaTool } from "@anthropic-ai/sdk/helpers/beta/json-schema";
import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import { GoogleGenAI } from "@google/genai";
import * as agents from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { generateText, jsonSchema } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import OpenAI from "openai";
import { zodFunction, zodResponsesFunction } from "openai/helpers/zod";
import { createEditor, createMemoryFileSystem } from "spanedit";
import { createTools } from "spanedit/tools";
import { describe, expect, test, vi } from "vitest";

const CALLS = {
  read_file: [{ path: "a.txt" }, /^1\tone/],
  edit_file: [
    { path: "a.txt", edits: [{ oldText: "one", copyTo: { path: "b.txt" } }] },
    /^Created b.txt/,
  ],
  write_file: [{ path: "b.txt", content: "two" }, /^Created b.txt/],
  apply_patch: [
    { patch: "*** Begin Patch\n*** Delete File: a.txt\n*** End Patch" },
    /^Deleted a.txt/,
  ],
};

/** In a strict mode the model sends every field, and null for those that it does not use. */
function withNulls(value, schema) {
  const { properties, items, required } =
    schema.anyOf?.find(({ type }) => type !== "null") ?? schema;
  if (value === undefined) return null;
  if (items) return value.map((item) => withNulls(item, items));
  if (!properties) return value;
  expect(required).toEqual(Object.keys(properties));
  return Object.fromEntries(
    required.map((name) => [name, withNulls(value[name], properties[name])]),
  );
}

const answering = (answer) => ({
  apiKey: "none",
  fetch: async (_, { body }) => Response.json(answer(JSON.parse(body))),
});
const textOf = async (tool, args) => (await tool.run(args)).text;

async function throughAi(tool, args, inputSchema) {
  const call = {
    type: "tool-call",
    toolCallId: "call",
    toolName: tool.name,
    input: JSON.stringify(args),
  };
  const usage = { inputTokens: {}, outputTokens: {} };
  const doGenerate = {
    content: [call],
    finishReason: { unified: "tool-calls" },
    usage,
    warnings: [],
  };
  const tools = { [tool.name]: { inputSchema, execute: (input) => textOf(tool, input) } };
  const { toolResults } = await generateText({
    model: new MockLanguageModelV3({ doGenerate }),
    tools,
    prompt: "Go.",
  });
  return toolResults[0].output;
}

async function throughAgents(tool, args, schemaOptions) {
  agents.setTracingDisabled(true);
  const { name, description } = tool;
  const wrapped = agents.tool({
    name,
    description,
    ...schemaOptions,
    execute: (input) => textOf(tool, input),
  });
  const sent = wrapped.strict ? withNulls(args, wrapped.parameters) : args;
  const model = new ScriptedModel([
    [functionCall(name, sent, { callId: "call" })],
    [assistantMessage("Done.")],
  ]);
  const { newItems } = await agents.run(
    new agents.Agent({ name: "test", model, tools: [wrapped] }),
    "Go.",
  );
  return newItems.find(({ type }) => type === "tool_call_output_item").output;
}

async function throughAnthropic(tool, input, wrap, inputSchema) {
  const { name, description } = tool;
  let heard = "";
  const client = new Anthropic(
    answering(({ messages, tools }) => {
      if (messages[0].content === "Go.") expect(tools[0].input_schema.type).toBe("object");
      heard = messages.at(-1).content[0].content;
      const content = heard ? [] : [{ type: "tool_use", id: "use", name, input }];
      return {
        role: "assistant",
        content,
        usage: {},
        stop_reason: heard ? "end_turn" : "tool_use",
      };
    }),
  );
  const tools = [wrap({ name, description, inputSchema, run: (args) => textOf(tool, args) })];
  await client.beta.messages.toolRunner({
    model: "scripted",
    max_tokens: 1,
    tools,
    messages: [{ role: "user", content: "Go." }],
  });
  return heard;
}

const WAYS = {
  "ai, JSON Schema": (tool, args) => throughAi(tool, args, jsonSchema(tool.inputSchema)),
  "ai, zod": (tool, args) => throughAi(tool, args, tool.zodSchema),
  "@openai/agents, JSON Schema": (tool, args) =>
    throughAgents(tool, args, { parameters: tool.inputSchema, strict: false }),
  "@openai/agents, zod": (tool, args) => throughAgents(tool, args, { parameters: tool.zodSchema }),
  "@anthropic-ai/sdk, JSON Schema": (tool, args) =>
    throughAnthropic(tool, args, betaTool, tool.inputSchema),
  "@anthropic-ai/sdk, zod": (tool, args) =>
    throughAnthropic(tool, args, betaZodTool, tool.zodSchema),

  async "openai, strict responses"(tool, args) {
    const client = new OpenAI(
      answering(({ tools: [{ name, parameters }] }) => ({
        object: "response",
        output: [
          { type: "function_call", name, arguments: JSON.stringify(withNulls(args, parameters)) },
        ],
      })),
    );
    const tools = [zodResponsesFunction({ name: tool.name, parameters: tool.zodSchema })];
    const { output } = await client.responses.parse({ model: "scripted", input: "Go.", tools });
    return textOf(tool, output[0].parsed_arguments);
  },

  async "openai, strict chat"(tool, args) {
    const client = new OpenAI(
      answering(({ tools }) => {
        const { name, parameters } = tools[0].function;
        const call = {
          type: "function",
          function: { name, arguments: JSON.stringify(withNulls(args, parameters)) },
        };
        return { choices: [{ message: { tool_calls: [call] } }] };
      }),
    );
    const tools = [zodFunction({ name: tool.name, parameters: tool.zodSchema })];
    const { choices } = await client.chat.completions.parse({
      model: "scripted",
      messages: [],
      tools,
    });
    return textOf(tool, choices[0].message.tool_calls[0].function.parsed_arguments);
  },

  async "@google/genai"(tool, args) {
    const { name, description, inputSchema: parametersJsonSchema } = tool;
    const { fetch } = answering(({ tools }) => {
      expect(tools[0].functionDeclarations[0].parametersJsonSchema).toEqual(tool.inputSchema);
      return {
        candidates: [{ content: { role: "model", parts: [{ functionCall: { name, args } }] } }],
      };
    });
    const spy = vi.spyOn(globalThis, "fetch").mockImplementation(fetch);
    const client = new GoogleGenAI({
      apiKey: "none",
      httpOptions: { baseUrl: "http://127.0.0.1:9" },
    });
    const config = {
      tools: [{ functionDeclarations: [{ name, description, parametersJsonSchema }] }],
    };
    const reply = await client.models
      .generateContent({ model: "scripted", contents: "Go.", config })
      .finally(() => spy.mockRestore());
    return textOf(tool, reply.functionCalls[0].args);
  },
};

describe.each(Object.entries(WAYS))("%s", (_, through) => {
  const toolsOf = () =>
    createTools(createEditor({ root: "/", fs: createMemoryFileSystem({ "/a.txt": "one\n" }) }));
  test.each(Object.keys(toolsOf()))("%s", async (name) => {
    const [args, answer] = CALLS[name];
    expect(await through(toolsOf()[name], args)).toMatch(answer);
  });
});
