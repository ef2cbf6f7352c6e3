// The part of opencode's plugin API that is used here.

export interface Project {
  /** Where opencode was started. */
  readonly directory: string;
  /** The top of the repository, or the top of the disk if there is none. */
  readonly worktree: string;
}

export interface Question {
  readonly permission: "read" | "edit" | "external_directory";
  readonly patterns: readonly string[];
  /** What is allowed from then on, if the person answers "always". */
  readonly always: readonly string[];
  readonly metadata: object;
}

export interface ToolContext extends Project {
  readonly sessionID: string;
  readonly abort: AbortSignal;
  /** Rejects if a rule or the person says no. */
  ask(question: Question): Promise<void>;
}

export interface OpencodeTool {
  readonly description: string;
  readonly args: object;
  execute(
    args: unknown,
    context: ToolContext,
  ): Promise<{ title: string; output: string; metadata: object }>;
}

/** What the read tool has shown. */
interface Display {
  readonly type: string;
  readonly path: string;
  readonly text: string;
  readonly lineStart: number;
}

export interface Hooks {
  readonly tool: Readonly<Record<string, OpencodeTool>>;
  "tool.definition"(tool: { toolID: string }, definition: { jsonSchema?: object }): Promise<void>;
  "tool.execute.after"(
    call: { tool: string; sessionID: string },
    result: { metadata?: { display?: Display } },
  ): Promise<void>;
}

export type OpencodePlugin = (project: Project) => Promise<Hooks>;
