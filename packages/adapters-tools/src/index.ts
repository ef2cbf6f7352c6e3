export type { AnthropicTextEditor, AnthropicToolResult } from "./anthropic.js";
export { createAnthropicTextEditor } from "./anthropic.js";
export type { OpenAIApplyPatch, OpenAIPatchOutput } from "./openai.js";
export { createOpenAIApplyPatch } from "./openai.js";
export type { ToolResult } from "./result-text.js";
export type { RunOptions, Tool } from "./tool.js";
export type { Tools } from "./tools.js";
export { createTools } from "./tools.js";
