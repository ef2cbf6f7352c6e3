export type {
  AnthropicTextEditor,
  AnthropicToolResult,
  History,
  OpenAIApplyPatch,
  OpenAIPatchOutput,
  Preview,
  PreviewState,
  RunOptions,
  SavedHistory,
  Tool,
  ToolPlanResult,
  ToolResult,
  Tools,
  WritingTool,
} from "@spanedit/adapters-tools";
export {
  createAnthropicTextEditor,
  createHistory,
  createOpenAIApplyPatch,
  createTools,
  createUndoTool,
} from "@spanedit/adapters-tools";
