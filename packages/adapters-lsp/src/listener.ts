import type { CommitEvent, Listener } from "@spanedit/editor";
import { combineDiagnostics } from "@spanedit/editor/internal";
import type { PublishDiagnosticsParams, ServerCapabilities } from "vscode-languageserver-protocol";
import { Client, type Reports } from "./client.js";
import { CommitQueue } from "./commit-queue.js";
import type { LspConnection } from "./connection.js";
import type { LspServerOptions } from "./handshake.js";
import { ManagedServer } from "./managed-server.js";
import { type ServedFiles, usualExtensionsOf } from "./served-files.js";

const DEFAULT_TIMEOUT_MS = 20_000;
const DEFAULT_MAX_RESTARTS = 3;
/**
 * The editor waits a little longer than a queue does, so that the queue's own reason is reported.
 */
const GRACE_MS = 1_000;

export interface LspListenerOptions {
  /** The editor's root. */
  readonly root: string;
  readonly servers: readonly LspServerOptions[];
  /** How long a result may wait for diagnostics, a server's start included. Default: 20,000. */
  readonly timeoutMs?: number | undefined;
  /** How often a server that has crashed is started again. Default: 3. */
  readonly maxRestarts?: number | undefined;
}

export interface AttachLspOptions extends ServedFiles {
  /** Initialised already. No handler is registered on it, so the host's own stay in place. */
  readonly connection: LspConnection;
  /** From the server's answer to `initialize`. */
  readonly capabilities: ServerCapabilities;
  /** The version of each open document by URI, if the host opens documents too. Both keep it. */
  readonly openVersions?: Map<string, number> | undefined;
  /** Default: 20,000. */
  readonly timeoutMs?: number | undefined;
}

export interface LspListener extends Listener {
  /** Closes the documents that it opened, and shuts down the servers that it started. */
  close(): Promise<void>;
}

export interface AttachedLspListener extends LspListener {
  /**
   * Pass on each textDocument/publishDiagnostics. Needed only for a server that cannot be asked.
   */
  onDiagnostics(params: PublishDiagnosticsParams): void;
}

function lookingAhead(queues: readonly CommitQueue[]): Listener["lookAhead"] {
  return async (files, listProject) => {
    await Promise.all(queues.map((queue) => queue.lookAhead(files, listProject)));
  };
}

/** The first server for the file that can rename answers. If none can, the first one's reason is given. */
function renaming(queues: readonly CommitQueue[]): Listener["rename"] {
  return async (question) => {
    const failures: unknown[] = [];
    for (const queue of queues) {
      const answer = await queue
        .rename(question)
        .catch((thrown: unknown) => void failures.push(thrown));
      if (answer) return answer;
    }
    if (failures.length > 0) throw failures[0];
    return undefined;
  };
}

/** Starts each server when a file of its own first changes, and reports what each commit broke. */
export function createLspListener(options: LspListenerOptions): LspListener {
  const {
    root,
    servers,
    timeoutMs = DEFAULT_TIMEOUT_MS,
    maxRestarts = DEFAULT_MAX_RESTARTS,
  } = options;
  const hasCommand = (server: LspServerOptions): boolean =>
    Array.isArray(server?.command) && server.command.length > 0;
  if (typeof root !== "string" || !Array.isArray(servers) || !servers.every(hasCommand)) {
    throw new TypeError(
      'createLspListener needs { root, servers: [{ command: ["program", …] }] }.',
    );
  }
  const members = servers.map((given) => {
    const usual = given.languageId === undefined ? usualExtensionsOf(given.command) : undefined;
    const serverOptions = { ...given, extensions: given.extensions ?? usual };
    const server = new ManagedServer(root, serverOptions, maxRestarts);
    return { server, queue: new CommitQueue(serverOptions, timeoutMs, server.withClient) };
  });
  return {
    lookAhead: lookingAhead(members.map(({ queue }) => queue)),
    rename: renaming(members.map(({ queue }) => queue)),
    timeoutMs: timeoutMs + GRACE_MS,
    async diagnose({ files }: CommitEvent): Promise<Reports> {
      // A running server also hears of other files, since it may be watching its configuration.
      const concerned = members.filter(
        ({ server, queue }) => server.isRunning || files.some((file) => queue.concerns(file)),
      );
      const reports = await Promise.all(concerned.map(({ queue }) => queue.submit(files)));
      return files.map((_, index) =>
        combineDiagnostics(reports.flatMap((list) => list[index] ?? [])),
      );
    },
    async close(): Promise<void> {
      await Promise.all(members.map(({ server }) => server.close()));
    },
  };
}

/** Reports what each commit broke, through a connection that the host owns. */
export function attachLspListener(options: AttachLspOptions): AttachedLspListener {
  const { connection, capabilities, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  if (typeof connection?.sendRequest !== "function" || typeof capabilities !== "object") {
    throw new TypeError("attachLspListener needs { connection, capabilities }.");
  }
  const client = new Client(connection, capabilities, options);
  const queue = new CommitQueue(options, timeoutMs, (work, deadline) => work(client, deadline));
  return {
    lookAhead: lookingAhead([queue]),
    rename: renaming([queue]),
    timeoutMs: timeoutMs + GRACE_MS,
    diagnose: ({ files }) => queue.submit(files),
    onDiagnostics: (params) => client.receive(params),
    close: async () => client.end(),
  };
}
