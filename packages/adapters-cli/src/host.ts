import type { Stack } from "@spanedit/core";
import type { Editor, Listener } from "@spanedit/editor";

export interface EditorSetup {
  readonly root: string;
  readonly allowOutsideRoot: boolean;
  readonly stack: Stack;
  readonly listeners: readonly Listener[];
}

/** The parts that the command line is wired to. */
export interface Host {
  readonly version: string;
  readonly stacks: Readonly<Record<"strict" | "default" | "tolerant", Stack>>;
  createEditor(setup: EditorSetup): Editor;
  /** Input is decoded by the same rule as files. */
  decode(bytes: Buffer): Promise<string>;
  languageServer(root: string, command: string[]): Promise<Listener & { close(): Promise<void> }>;
  /** Resolves when the client disconnects or `signal` fires. */
  serveMcp(editor: Editor, signal: AbortSignal): Promise<void>;
}
