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
import { pageText } from "./manual.ts";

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

const FILLERS = { string: "", integer: 0, boolean: false, array: [], object: {} };

/** A schema without null leaves a model only empty values for the fields that it does not use. */
function withFillers(given, { type, properties, items, required, additionalProperties }) {
  const value = given ?? FILLERS[type];
  if (items) return value.map((item) => withFillers(item, items));
  if (!properties) return value;
  expect([required, additionalProperties]).toEqual([Object.keys(properties), false]);
  return Object.fromEntries(
    required.map((name) => [name, withFillers(value[name], properties[name])]),
  );
}

const answering = (answer) => ({
  apiKey: "none",
  fetch: async (_, { body }) => Response.json(answer(JSON.parse(body))),
});
const textOf = async (tool, args) => (await tool.run(args)).text;

/** The value of the expression that the manual's table gives for a package. */
function recipeFor(packageName, tool) {
  const row = pageText("docs/agents.md")
    .split("\n")
    .find((line) => line.startsWith(`| \`${packageName}\``));
  const execute = (args) => textOf(tool, args);
  const scope = { ...tool, execute, betaTool, tool: agents.tool };
  return new Function(...Object.keys(scope), `return ${row.split("`")[3]}`)(
    ...Object.values(scope),
  );
}

const withZod = ({ name, description, zodSchema }) => ({
  name,
  description,
  parameters: zodSchema,
  inputSchema: zodSchema,
});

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

async function throughAgents(wrapped, args) {
  agents.setTracingDisabled(true);
  const sent = wrapped.strict ? withNulls(args, wrapped.parameters) : args;
  const model = new ScriptedModel([
    [functionCall(wrapped.name, sent, { callId: "call" })],
    [assistantMessage("Done.")],
  ]);
  const { newItems } = await agents.run(
    new agents.Agent({ name: "test", model, tools: [wrapped] }),
    "Go.",
  );
  return newItems.find(({ type }) => type === "tool_call_output_item").output;
}

async function throughAnthropic(wrapped, input) {
  const { name } = wrapped;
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

  await client.beta.messages.toolRunner({
    model: "scripted",
    max_tokens: 1,
    tools: [wrapped],
    messages: [{ role: "user", content: "Go." }],
  });
  return heard;
}

const WAYS = {
  "ai, JSON Schema": (tool, args) => throughAi(tool, args, jsonSchema(tool.inputSchema)),
  "ai, zod": (tool, args) => throughAi(tool, args, tool.zodSchema),
  "@openai/agents, as in the manual": (tool, args) =>
    throughAgents(recipeFor("@openai/agents", tool), args),
  "@openai/agents, zod": (tool, args) =>
    throughAgents(agents.tool({ ...withZod(tool), execute: (input) => textOf(tool, input) }), args),
  "@anthropic-ai/sdk, as in the manual": (tool, args) =>
    throughAnthropic(recipeFor("@anthropic-ai/sdk", tool), args),
  "@anthropic-ai/sdk, zod": (tool, args) =>
    throughAnthropic(betaZodTool({ ...withZod(tool), run: (input) => textOf(tool, input) }), args),
  "a strict schema": (tool, args) => textOf(tool, withFillers(args, tool.strictSchema)),

  async "openai, as in the manual"(tool, args) {
    const client = new OpenAI(
      answering(({ tools: [{ name, parameters, strict }] }) => {
        expect([parameters, strict]).toEqual([tool.inputSchema, false]);
        const call = { type: "function_call", name, arguments: JSON.stringify(args) };
        return { object: "response", output: [call] };
      }),
    );
    const tools = [recipeFor("openai", tool)];
    const { output } = await client.responses.create({ model: "scripted", input: "Go.", tools });
    return textOf(tool, output[0].arguments);
  },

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
    const { name } = tool;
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
      tools: [{ functionDeclarations: [recipeFor("@google/genai", tool)] }],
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

test("no schema has a keyword that Vertex or Anthropic's strict mode refuses", () => {
  const tools = createTools(createEditor({ root: "/", fs: createMemoryFileSystem() }));
  for (const { inputSchema, strictSchema } of Object.values(tools)) {
    expect(JSON.stringify([inputSchema, strictSchema])).not.toMatch(
      /"(?:anyOf|oneOf|minimum|maximum|minItems)":/,
    );
  }
});
