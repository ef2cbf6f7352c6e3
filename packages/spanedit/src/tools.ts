export type {
  AnthropicTextEditor,
  AnthropicToolResult,
  OpenAIApplyPatch,
  OpenAIPatchOutput,
  RunOptions,
  Tool,
  ToolResult,
  Tools,
} from "@spanedit/adapters-tools";
export {
  createAnthropicTextEditor,
  createOpenAIApplyPatch,
  createTools,
} from "@spanedit/adapters-tools";
