import { basename } from "node:path";
import type {
  ClientCapabilities,
  ConfigurationParams,
  DidChangeWatchedFilesRegistrationOptions,
  InitializeParams,
  InitializeResult,
  LogMessageParams,
  MessageConnection,
  PublishDiagnosticsParams,
  RegistrationParams,
  ServerCapabilities,
  UnregistrationParams,
} from "vscode-languageserver-protocol";
import { Client } from "./client.js";
import { notify } from "./connection.js";
import type { ServedFiles } from "./served-files.js";
import { uriOf } from "./uris.js";

/** A key may stand for several levels, as "python.analysis.strict" does in an editor's settings. */
function nestedSettings(settings: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const tree: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(structuredClone(settings))) {
    const names = key.split(".");
    let branch = tree;
    for (const name of names.slice(0, -1)) {
      branch[name] = { ...Object(branch[name]) };
      branch = branch[name] as Record<string, unknown>;
    }
    branch[names.at(-1) ?? key] = value;
  }
  return tree;
}

/**
 * A whole section that is not set is empty, as in an editor. Some servers check nothing on null.
 */
function settingAt(settings: object, section: string | undefined): unknown {
  const names = section ? section.split(".") : [];
  let value: unknown = settings;
  for (const name of names) {
    value = typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;
  }
  return value ?? (names.length === 1 ? {} : null);
}

export interface LspServerOptions extends ServedFiles {
  /** The program and its arguments. It runs in the root, without a shell, and talks over stdio. */
  readonly command: readonly string[];
  readonly initializationOptions?: unknown;
  /** What an editor's settings would hold for the server, such as { python: { … } }. */
  readonly settings?: Readonly<Record<string, unknown>> | undefined;
}

const CAPABILITIES: ClientCapabilities = {
  general: { positionEncodings: ["utf-16", "utf-8", "utf-32"] },
  textDocument: {
    synchronization: { didSave: true },
    rename: {},
    publishDiagnostics: { versionSupport: true, relatedInformation: true },
    // Offered dynamic registration, pyright stops pushing before it has registered to be pulled.
    diagnostic: { dynamicRegistration: false },
  },
  window: { workDoneProgress: true },
  workspace: {
    configuration: true,
    workspaceEdit: { documentChanges: true, resourceOperations: ["rename"] },
    workspaceFolders: true,
    didChangeWatchedFiles: { dynamicRegistration: true, relativePatternSupport: true },
    fileOperations: { didCreate: true, didRename: true, didDelete: true },
  },
};

/**
 * pyright answers pull requests without advertising them, and publishes old diagnostics under new
 * versions. So it is always pulled.
 */
function capabilitiesOf({ capabilities }: InitializeResult, greeting: string): ServerCapabilities {
  if (!/^(?:based)?pyright language server/i.test(greeting)) return capabilities;
  const diagnosticProvider = { interFileDependencies: true, workspaceDiagnostics: false };
  return { diagnosticProvider, ...capabilities };
}

function listenFor(client: Client, connection: MessageConnection): void {
  connection.onNotification("textDocument/publishDiagnostics", (params: PublishDiagnosticsParams) =>
    client.receive(params),
  );
  connection.onUnhandledProgress(({ token, value }) => client.receiveProgress(token, value?.kind));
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
  const settings = options.settings && nestedSettings(options.settings);
  const workspaceFolders = [{ uri: uriOf(root), name: basename(root) }];
  connection.onRequest("workspace/workspaceFolders", () => workspaceFolders);
  connection.onRequest("workspace/configuration", ({ items }: ConfigurationParams) =>
    items.map(({ section }) => settingAt(settings ?? {}, section)),
  );
  // Some servers send these although the client has not offered them, and crash if the answer is an
  // error.
  const acknowledged = [
    "window/showMessageRequest",
    "window/workDoneProgress/create",
    "workspace/diagnostic/refresh",
  ];
  for (const method of acknowledged) connection.onRequest(method, () => null);

  // Not every server names itself in its answer, and its command may be a wrapper's.
  let greeting = "";
  connection.onNotification("window/logMessage", ({ message }: LogMessageParams) => {
    greeting ||= message;
  });

  const params: InitializeParams = {
    processId: process.pid,
    clientInfo: { name: "spanedit" },
    rootUri: uriOf(root),
    workspaceFolders,
    capabilities: CAPABILITIES,
    initializationOptions: options.initializationOptions,
  };
  const result: InitializeResult = await connection.sendRequest("initialize", params);
  const client = new Client(connection, capabilitiesOf(result, greeting), options);
  listenFor(client, connection);
  notify(connection, "initialized", {});
  // Without settings nothing is sent, because empty settings would switch some servers' default
  // checks off.
  if (settings) notify(connection, "workspace/didChangeConfiguration", { settings });
  return client;
}
