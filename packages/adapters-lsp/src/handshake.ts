import { basename } from "node:path";
import type {
  ClientCapabilities,
  ConfigurationParams,
  DidChangeWatchedFilesRegistrationOptions,
  InitializeParams,
  InitializeResult,
  MessageConnection,
  PublishDiagnosticsParams,
  RegistrationParams,
  UnregistrationParams,
} from "vscode-languageserver-protocol";
import { Client, type ClientOptions } from "./client.js";
import { notify } from "./connection.js";
import { uriOf } from "./uris.js";

export interface LspServerOptions extends ClientOptions {
  /** The program and its arguments. It runs in the root, without a shell, and talks over stdio. */
  readonly command: readonly string[];
  readonly initializationOptions?: unknown;
  /** Answers the server's workspace/configuration requests, such as { python: { … } }. */
  readonly settings?: Readonly<Record<string, unknown>> | undefined;
}

const CAPABILITIES: ClientCapabilities = {
  general: { positionEncodings: ["utf-16", "utf-8", "utf-32"] },
  textDocument: {
    synchronization: { didSave: true },
    publishDiagnostics: { versionSupport: true },
    // Offered dynamic registration, pyright stops pushing before it has registered to be pulled.
    diagnostic: { dynamicRegistration: false },
  },
  workspace: {
    configuration: true,
    workspaceFolders: true,
    didChangeWatchedFiles: { dynamicRegistration: true, relativePatternSupport: true },
    fileOperations: { didCreate: true, didRename: true, didDelete: true },
  },
};

function settingAt(settings: unknown, section: string | undefined): unknown {
  let value = settings;
  for (const name of section?.split(".") ?? []) {
    value = typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;
  }
  return value ?? null;
}

function listenFor(client: Client, connection: MessageConnection): void {
  connection.onNotification("textDocument/publishDiagnostics", (params: PublishDiagnosticsParams) =>
    client.pushes.receive(params),
  );
  connection.onRequest("client/registerCapability", ({ registrations }: RegistrationParams) => {
    for (const { id, method, registerOptions } of registrations) {
      const options: DidChangeWatchedFilesRegistrationOptions | undefined = registerOptions;
      if (method === "workspace/didChangeWatchedFiles") {
        client.watchers.set(id, options?.watchers ?? []);
      }
    }
  });
  // The misspelling is the specification's.
  connection.onRequest(
    "client/unregisterCapability",
    ({ unregisterations }: UnregistrationParams) => {
      for (const { id } of unregisterations) client.watchers.delete(id);
    },
  );
}

export async function initialise(
  connection: MessageConnection,
  root: string,
  options: LspServerOptions,
): Promise<Client> {
  const workspaceFolders = [{ uri: uriOf(root), name: basename(root) }];
  connection.onRequest("workspace/workspaceFolders", () => workspaceFolders);
  connection.onRequest("workspace/configuration", ({ items }: ConfigurationParams) =>
    items.map(({ section }) => settingAt(options.settings, section)),
  );
  // Some servers die of an error in answer to these, though the client has not offered them.
  const acknowledged = [
    "window/showMessageRequest",
    "window/workDoneProgress/create",
    "workspace/diagnostic/refresh",
  ];
  for (const method of acknowledged) connection.onRequest(method, () => null);

  const params: InitializeParams = {
    processId: process.pid,
    clientInfo: { name: "spanedit" },
    rootUri: uriOf(root),
    workspaceFolders,
    capabilities: CAPABILITIES,
    initializationOptions: options.initializationOptions,
  };
  const result: InitializeResult = await connection.sendRequest("initialize", params);
  const client = new Client(connection, result.capabilities, options);
  listenFor(client, connection);
  notify(connection, "initialized", {});
  return client;
}
