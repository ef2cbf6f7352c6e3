import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, raceSignal } from "@spanedit/editor/internal";
import {
  CancellationTokenSource,
  type Diagnostic,
  DiagnosticSeverity,
  LSPErrorCodes,
  type ServerCapabilities,
} from "vscode-languageserver-protocol";
import type { LspConnection } from "./connection.js";

const TSSERVER_COMMAND = "typescript.tsserverRequest";
const RETRY_CODES = [LSPErrorCodes.ServerCancelled, LSPErrorCodes.ContentModified].map(String);
const RETRY_PAUSE_MS = 50;

/** Asks for the diagnostics of the text that the server holds now. */
export type Pull = (uri: string, signal: AbortSignal) => Promise<Diagnostic[]>;

interface TsserverDiagnostic {
  readonly start: { readonly line: number; readonly offset: number };
  readonly text: string;
  readonly code: number;
  readonly category: string;
}

function asksForRetry(thrown: unknown): boolean {
  const { data } = thrown as { data?: { retriggerRequest?: boolean } };
  return RETRY_CODES.includes(codeOf(thrown) ?? "") && data?.retriggerRequest !== false;
}

async function request(
  connection: LspConnection,
  method: string,
  params: unknown,
  signal: AbortSignal,
): Promise<unknown> {
  for (;;) {
    signal.throwIfAborted();
    const cancellation = new CancellationTokenSource();
    try {
      return await raceSignal(connection.sendRequest(method, params, cancellation.token), signal);
    } catch (thrown) {
      if (signal.aborted) cancellation.cancel();
      if (!asksForRetry(thrown)) throw thrown;
    }
    await sleep(RETRY_PAUSE_MS);
  }
}

/** An answer without its list must not be taken for a clean file. */
function listIn<Item>(answer: unknown, field: string): Item[] {
  const list: unknown = typeof answer === "object" && answer !== null && Reflect.get(answer, field);
  if (Array.isArray(list)) return list;
  throw new Error("The language server's answer holds no diagnostics for this file.");
}

function fromTsserver({ start, text, code, category }: TsserverDiagnostic): Diagnostic {
  const position = { line: start.line - 1, character: start.offset - 1 };
  const severity = category === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning;
  return {
    range: { start: position, end: position },
    message: text,
    code,
    severity,
    source: "typescript",
  };
}

/** Undefined for a server that can only push. */
export function pullFor(
  connection: LspConnection,
  capabilities: ServerCapabilities,
): Pull | undefined {
  if (capabilities.diagnosticProvider) {
    const { identifier } = capabilities.diagnosticProvider;
    return async (uri, signal) => {
      const params = { textDocument: { uri }, identifier };
      return listIn(await request(connection, "textDocument/diagnostic", params, signal), "items");
    };
  }
  if (!capabilities.executeCommandProvider?.commands?.includes(TSSERVER_COMMAND)) return undefined;
  // typescript-language-server pushes in waves without a version, an empty list often first.
  return async (uri, signal) => {
    const lists = ["syntacticDiagnosticsSync", "semanticDiagnosticsSync"].map(async (kind) => {
      const params = { command: TSSERVER_COMMAND, arguments: [kind, { file: uri }] };
      const answer = await request(connection, "workspace/executeCommand", params, signal);
      return listIn<TsserverDiagnostic>(answer, "body").map(fromTsserver);
    });
    return (await Promise.all(lists)).flat();
  };
}

/**
 * Waits until the server has read the document, by asking for its symbols. Returns false if the
 * server cannot be asked.
 */
export async function catchUp(
  connection: LspConnection,
  capabilities: ServerCapabilities,
  uri: string,
  signal: AbortSignal,
): Promise<boolean> {
  if (!capabilities.documentSymbolProvider) return false;
  const asking = request(
    connection,
    "textDocument/documentSymbol",
    { textDocument: { uri } },
    signal,
  );
  return asking.then(
    () => true,
    () => false,
  );
}
