// A scripted model on loopback. It speaks the three protocols that the agents use.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const textOf = (content) =>
  typeof content === "string" ? content : content.map((part) => part.text).join("\n");

const chatCompletions = {
  toolsIn: ({ tools = [] }) => tools.map((tool) => tool.function),
  lastResultIn: ({ messages }) => messages.findLast(({ role }) => role === "tool")?.content,
  events(call, id) {
    const called = call && { name: call.tool.name, arguments: JSON.stringify(call.args) };
    const delta = called
      ? { tool_calls: [{ index: 0, id, type: "function", function: called }] }
      : { content: "Done." };
    return [
      { id, choices: [{ index: 0, delta: { role: "assistant", ...delta } }] },
      { id, choices: [{ index: 0, delta: {}, finish_reason: call ? "tool_calls" : "stop" }] },
    ];
  },
};

const responses = {
  toolsIn: ({ tools = [] }) =>
    tools.flatMap((tool) => tool.tools?.map((one) => ({ ...one, namespace: tool.name })) ?? tool),
  lastResultIn: ({ input }) =>
    input.findLast(({ type }) => type === "function_call_output")?.output,
  events(call, id) {
    const { name, namespace } = call?.tool ?? {};
    const item = call
      ? {
          type: "function_call",
          call_id: id,
          name,
          namespace,
          arguments: JSON.stringify(call.args),
        }
      : { type: "message", role: "assistant", content: [{ type: "output_text", text: "Done." }] };
    return [
      { type: "response.created", response: { id } },
      { type: "response.output_item.done", item },
      { type: "response.completed", response: { id } },
    ];
  },
};

const generateContent = {
  toolsIn: ({ tools = [] }) => tools.flatMap((tool) => tool.functionDeclarations ?? []),
  lastResultIn({ contents }) {
    const part = contents.flatMap(({ parts }) => parts).findLast((one) => one.functionResponse);
    return part?.functionResponse.response.output ?? part?.functionResponse.response.error;
  },
  events(call) {
    const part = call
      ? { functionCall: { name: call.tool.name, args: call.args } }
      : { text: "Done." };
    return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }];
  },
};

function protocolOf(url) {
  if (url.endsWith("/chat/completions")) return chatCompletions;
  if (url.endsWith("/responses")) return responses;
  return url.includes("streamGenerateContent") ? generateContent : undefined;
}

/**
 * `script` is a generator function. It gets the tools on offer, yields `[name, arguments]` for each
 * call, and is given the text of each result. `finish` throws if the script failed or did not end.
 */
export async function startModel(script) {
  let steps;
  let calls = 0;
  let hasEnded = false;
  let failure;

  function nextCall(tools, result) {
    steps ??= script(tools);
    try {
      const { value, done } = steps.next(textOf(result ?? ""));
      hasEnded = done;
      if (done) return undefined;
      const [name, args] = value;
      return { tool: tools.find((tool) => tool.name === name) ?? { name }, args };
    } catch (thrown) {
      failure = thrown;
      return undefined;
    }
  }

  const server = createServer(async (request, response) => {
    const protocol = protocolOf(request.url);
    if (!protocol) return response.writeHead(404).end();
    const body = await json(request);
    const tools = protocol.toolsIn(body);
    // A request without tools asks for something else, such as the conversation's title.
    const call = tools.length > 0 ? nextCall(tools, protocol.lastResultIn(body)) : undefined;
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of protocol.events(call, `call_${++calls}`))
      response.write(`data: ${JSON.stringify(event)}\n\n`);
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    finish({ mayStop }) {
      server.close();
      if (!steps) throw new Error("The agent never asked the model.");
      if (failure) throw failure;
      if (!hasEnded && !mayStop) throw new Error("The agent stopped before the script's end.");
    },
  };
}
