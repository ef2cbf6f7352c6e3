// The part of pi's extension API that is used here.

export type Arguments = Record<string, unknown>;

export interface PiResult {
  readonly content: readonly { readonly type: string; readonly text?: string }[];
  readonly details?: unknown;
  readonly isError?: boolean;
}

export interface PiContext {
  readonly cwd: string;
  readonly hasUI: boolean;
  readonly ui: { confirm(title: string, message: string): Promise<boolean> };
  readonly sessionManager: { getSessionId(): string };
}

export interface PiToolContext extends PiContext {
  readonly tools: readonly { readonly name: string }[];
  executeTool(name: string, args: Arguments): Promise<{ isError: boolean; result: PiResult }>;
}

export interface PiTheme {
  fg(colour: string, text: string): string;
  bold(text: string): string;
}

export interface PiComponent {
  render(width: number): string[];
  invalidate(): void;
}

export interface PiTool {
  readonly name: string;
  readonly label: string;
  readonly description: string;
  readonly promptSnippet: string;
  readonly parameters: object;
  prepareArguments(args: Arguments): Arguments;
  execute(
    callId: string,
    args: Arguments,
    signal: AbortSignal | undefined,
    onUpdate: unknown,
    context: PiToolContext,
  ): Promise<PiResult>;
  renderCall?(args: Arguments | undefined, theme: PiTheme): PiComponent;
}

export interface PiResultEvent extends PiResult {
  readonly toolName: string;
  readonly input: Arguments;
  readonly parentToolCallId?: string | undefined;
}

export interface Pi {
  registerTool(tool: PiTool): void;
  on(
    event: "tool_result",
    handle: (event: PiResultEvent, context: PiContext) => Promise<void>,
  ): void;
}

export type PiExtension = (pi: Pi) => void;
