import type { Stack } from "@spanedit/core";
import type {
  ApplyOptions,
  ApplyResult,
  Check,
  Editor,
  EditorOptions,
  Listener,
} from "@spanedit/editor";
import type { Allowed, Structure } from "@spanedit/spans";

export interface EditorSetup {
  readonly root: string;
  readonly allowOutsideRoot: boolean;
  readonly extraRoots: readonly string[];
  readonly deny: readonly string[] | undefined;
  readonly readOnly: readonly string[] | undefined;
  readonly allow: Allowed | undefined;
  readonly onStale: EditorOptions["onStale"];
  readonly versions: Map<string, string>;
  readonly stack: Stack;
  readonly checks: readonly Check[];
  readonly listeners: readonly Listener[];
}

export interface ServerSetup {
  readonly command: readonly string[];
  readonly extensions: readonly string[] | undefined;
  readonly settings: Readonly<Record<string, unknown>> | undefined;
}

/** What `recover` has done under a root. Its paths start there. */
export interface Recovery {
  readonly takenBack: readonly {
    readonly files: readonly string[];
    readonly kept: readonly { readonly path: string; readonly original?: string }[];
  }[];
  readonly cleared: readonly string[];
  readonly left: readonly { readonly folder: string; readonly reason: string }[];
}

/** The parts that the command line is wired to. */
export interface Host {
  readonly version: string;
  readonly stacks: Readonly<Record<"strict" | "default" | "tolerant", Stack>>;
  readonly syntaxCheck: Check;
  /** A structure that answers at once for this file, as `explain` needs. */
  structureFor(path: string): Promise<Structure>;
  createEditor(setup: EditorSetup): Editor;
  recover(root: string, signal: AbortSignal): Promise<Recovery>;
  /** Input is decoded by the same rule as files. */
  decode(bytes: Buffer): Promise<string>;
  languageServer(root: string, server: ServerSetup): Promise<Listener & { close(): Promise<void> }>;
  listAgents(): Promise<{ name: string; summary: string }[]>;
  /** `steps` says what the person must still do. */
  setUp(
    editor: Editor,
    request: { agent: string; root: string; isRemoval: boolean },
    options: ApplyOptions,
  ): Promise<ApplyResult & { steps?: string[] }>;
  /** Resolves when the client disconnects or `signal` fires. */
  serveMcp(
    editor: Editor | ((roots: string[]) => Promise<Editor>),
    options: { signal: AbortSignal; canRename: boolean },
  ): Promise<void>;
}
